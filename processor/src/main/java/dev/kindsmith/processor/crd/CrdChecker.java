package dev.kindsmith.processor.crd;

import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.common.text.NameSyntax;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a CRD as a whole, for what would make a server refuse it. */
public final class CrdChecker {
  private static final String LABEL_RULE =
      "at most 63 lower-case letters, digits and inner hyphens, starting with a letter";
  private static final String APPROVAL = "api-approved.kubernetes.io=";

  private final Crd crd;
  private final Function<CatalogType, Origin> origins;
  private final List<Problem> problems = new ArrayList<>();

  private CrdChecker(Crd crd, Function<CatalogType, Origin> origins) {
    this.crd = crd;
    this.origins = origins;
  }

  /**
   * What is wrong with a CRD whose versions reach only types that the catalog has.
   *
   * @param origins where to report what is written on a version
   */
  public static List<Problem> problems(Crd crd, Function<CatalogType, Origin> origins) {
    CrdChecker check = new CrdChecker(crd, origins);
    for (CatalogType version : crd.versions()) {
      if (!version.schema().isResource()) {
        return List.of(
            CrdMessage.NOT_A_RESOURCE.at(crd.origin(), "@K8sCrd", version.names().stem()));
      }
    }
    check.names();
    check.versions();
    for (CatalogType version : crd.versions()) {
      new CrdVersionChecker(version, origins.apply(version), check.problems::add).run();
    }
    check.metadata();
    check.conversion();
    return check.problems.stream().distinct().toList();
  }

  private void names() {
    String group = crd.fact(Facet.GROUP);
    if (!group.contains(".") || NameSyntax.SUBDOMAIN.problemWith(group) != null) {
      report(CrdMessage.NAME, "group", group, "a lower-case domain name with at least one dot");
    }
    String kind = crd.fact(Facet.KIND);
    if (!isLabel((kind + "List").toLowerCase(Locale.ROOT))) {
      report(
          CrdMessage.NAME,
          "kind",
          kind,
          "at most 59 letters, digits and hyphens, starting with a letter");
    }
    if (crd.settings().has("listKind")
        && (crd.listKind().equals(kind) || !isLabel(crd.listKind().toLowerCase(Locale.ROOT)))) {
      report(
          CrdMessage.NAME,
          "list kind",
          crd.listKind(),
          "another name than the kind, of at most 63 letters, digits and hyphens");
    }
    label("plural", crd.fact(Facet.PLURAL));
    label("singular", crd.singular());
    crd.settings().texts("shortNames").forEach(name -> label("short name", name));
    crd.settings().texts("categories").forEach(name -> label("category", name));
    if (group.matches("(.*\\.)?(k8s|kubernetes)\\.io")
        && crd.settings().texts("annotations").stream()
            .noneMatch(entry -> entry.startsWith(APPROVAL))) {
      report(
          CrdMessage.NAME,
          "group",
          group,
          "outside k8s.io and kubernetes.io, or the CRD must have the annotation "
              + APPROVAL
              + "...");
    }
  }

  private void label(String what, String name) {
    if (!isLabel(name)) {
      report(CrdMessage.NAME, what, name, LABEL_RULE);
    }
  }

  private static boolean isLabel(String name) {
    return NameSyntax.LETTER_LABEL.problemWith(name) == null;
  }

  private void versions() {
    CatalogType stored = crd.versions().get(0);
    Map<String, CatalogType> byName = new HashMap<>();
    for (CatalogType version : crd.versions()) {
      String name = Crd.fact(version, Facet.VERSION);
      String id = version.names().id();
      label("version", name);
      CatalogType same = byName.putIfAbsent(name, version);
      if (same != null) {
        report(CrdMessage.VERSION_TWICE, same.names().id(), id, name);
      } else if (!version.equals(stored) && version.schema().facets().has(Facet.STORAGE_VERSION)) {
        report(CrdMessage.TWO_STORAGE_VERSIONS, stored.names().id(), id, crd.name());
      }
      Stream.of(Facet.GROUP, Facet.KIND, Facet.PLURAL)
          .filter(facet -> !Crd.fact(version, facet).equals(crd.fact(facet)))
          .findFirst()
          .ifPresent(
              facet ->
                  report(
                      CrdMessage.VERSION_MISMATCH,
                      id,
                      facet.name().toLowerCase(Locale.ROOT),
                      Crd.fact(version, facet),
                      crd.fact(facet)));
      if (!scope(version).equals(scope(stored))) {
        report(CrdMessage.VERSION_MISMATCH, id, "scope", scope(version), scope(stored));
      }
      root(version);
      new CrdStructureChecker(
              version,
              crd.origin(),
              type -> !origins.apply(type).equals(crd.origin()),
              problems::add)
          .run();
    }
  }

  private void root(CatalogType version) {
    if (!Crd.hasStatusSubresource(version)) {
      return;
    }
    if (Objects.requireNonNull(version.schema().field("status")).has(Facet.REQUIRED)) {
      report(CrdMessage.REQUIRED_STATUS);
    }
    if (Stream.of(Facet.ATOMIC, Facet.MIN_SIZE, Facet.MAX_SIZE)
        .anyMatch(version.schema().facets()::has)) {
      report(
          CrdMessage.SETTING,
          "@Atomic or @Size on " + version.names().stem(),
          "a server takes neither on a resource with a status subresource");
    }
  }

  private static String scope(CatalogType version) {
    return version.schema().facets().has(Facet.CLUSTER_SCOPED) ? "the cluster" : "a namespace";
  }

  private void metadata() {
    for (String label : crd.settings().texts("labels")) {
      if (!startsWithKey(label)
          || LabelSyntax.valueProblem(label.substring(label.indexOf('=') + 1)) != null) {
        report(CrdMessage.NAME, "label", label, "key=value, each a name of at most 63 characters");
      }
    }
    for (String annotation : crd.settings().texts("annotations")) {
      if (!startsWithKey(annotation.toLowerCase(Locale.ROOT))) {
        report(
            CrdMessage.NAME,
            "annotation",
            annotation,
            "key=value, with a key such as example.com/name");
      }
    }
  }

  private static boolean startsWithKey(String entry) {
    return entry.contains("=")
        && LabelSyntax.keyProblem(entry.substring(0, entry.indexOf('='))) == null;
  }

  private void conversion() {
    List<Settings> webhooks = crd.settings().nested("conversion");
    for (Settings webhook : webhooks) {
      String problem = webhooks.size() > 1 ? "a CRD has at most one" : problemWith(webhook);
      if (problem != null) {
        report(CrdMessage.SETTING, "@ConversionWebhook", problem);
      }
    }
  }

  private static @Nullable String problemWith(Settings webhook) {
    String url = webhook.text("url");
    int port = webhook.number("port", 443);
    if (url.isEmpty()
        ? webhook.text("service").isEmpty() || webhook.text("namespace").isEmpty()
        : Stream.of("service", "namespace", "path", "port").anyMatch(webhook::has)) {
      return "give either a service with its namespace, or a url alone";
    } else if (!url.isEmpty() && !url.matches("https://[^/?#@\\s]+(/[^?#\\s]*)?")) {
      return "the url must be https, with no user, query or fragment";
    } else if (port < 1 || port > 65_535) {
      return "the port must be from 1 to 65535";
    } else if (!webhook.text("path").matches("(/[a-z0-9]([-a-z0-9.]*[a-z0-9])?)*/?")) {
      return "the path must be lower-case names, each after a slash";
    } else if (!webhook.text("caBundle").isEmpty()
        && !Formats.accepts("byte", webhook.text("caBundle"))) {
      return "caBundle must be base64";
    }
    boolean known =
        !webhook.has("reviewVersions")
            || !Collections.disjoint(webhook.texts("reviewVersions"), List.of("v1", "v1beta1"));
    return known ? null : "reviewVersions must include v1 or v1beta1";
  }

  private void report(Message message, Object... arguments) {
    problems.add(message.at(crd.origin(), arguments));
  }
}
