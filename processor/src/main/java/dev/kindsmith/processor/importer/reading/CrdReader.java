package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.importer.shape.BadInput;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import dev.kindsmith.processor.model.ResourceBasics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the kinds in a CustomResourceDefinition. */
final class CrdReader {
  private static final String API_GROUP = "apiextensions.k8s.io/";
  private static final String KIND = "CustomResourceDefinition";

  private CrdReader() {}

  /** Whether the document is a CRD, or so nearly one that skipping it would hide a mistake. */
  static boolean accepts(Node document) {
    return KIND.equals(document.get("kind").value())
        || (document.get("apiVersion").value() instanceof String text
            && text.startsWith(API_GROUP));
  }

  /** One root for each version, whether served or not: stored objects may have any of them. */
  static List<Root> read(Node crd) {
    crd.get("kind").oneOf(List.of(KIND));
    boolean legacy =
        crd.get("apiVersion")
            .oneOf(List.of(API_GROUP + "v1", API_GROUP + "v1beta1"))
            .endsWith("beta1");
    Node spec = crd.get("spec").required();
    List<Node> versions = spec.get("versions").items();
    if (versions.isEmpty()) {
      if (!legacy) {
        throw new BadInput(ImportMessage.MISSING, spec.get("versions").place(), "spec.versions");
      }
      Node only = spec.get("version");
      versions = List.of(only.withValue(Map.of("name", only.nonEmptyUrlSegment())));
    }
    return versions.stream().map(version -> root(spec, version, legacy)).toList();
  }

  private static Root root(Node spec, Node version, boolean legacy) {
    String group = spec.get("group").nonEmptyUrlSegment();
    String name = version.get("name").nonEmptyUrlSegment();
    Node names = spec.get("names").required();
    String kind = names.get("kind").nonEmptyText();
    Node scope = spec.get("scope");
    boolean namespaced =
        (legacy && !scope.isPresent())
            || scope.oneOf(List.of("Namespaced", "Cluster")).equals("Namespaced");
    Facets facets =
        ResourceBasics.facets(
            group, name, kind, names.get("plural").nonEmptyUrlSegment(), namespaced);
    if (version.get("deprecated").isTrue()) {
      facets = facets.with(Facet.DEPRECATED, version.get("deprecationWarning").text());
    }

    // In v1beta1 the versions may share a schema and subresources, and need not have a schema.
    Node holder = legacy && !version.has("schema") ? spec.get("validation") : version.get("schema");
    Node schema = holder.get("openAPIV3Schema");
    Node subresources = (version.has("subresources") ? version : spec).get("subresources");
    if (subresources.has("scale")) {
      facets = facets.with(Facet.CRD_VERSION, scale(subresources.get("scale")));
    }
    facets =
        facets
            .with(Facet.BUILT_IN, "false")
            .with(Facet.SERVING, serving(spec, version, subresources));
    Node unpruned = spec.get("preserveUnknownFields");
    return new Root(
        new SchemaPath(group, name, kind, "", List.of()),
        legacy && !schema.isPresent() ? schema.withValue(Map.of()) : schema.required(),
        (unpruned.isPresent() ? unpruned.isTrue() : legacy) ? Dialect.UNPRUNED_CRD : Dialect.CRD,
        facets,
        subresources.has("status"));
  }

  /** The text of {@link Facet#SERVING}. */
  private static String serving(Node spec, Node version, Node subresources) {
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    facts.put("served", !version.has("served") || version.get("served").isTrue());
    facts.put(
        "storage",
        version.has("storage")
            ? version.get("storage").isTrue()
            : spec.get("versions").items().size() <= 1);
    facts.put("subresources", Stream.of("scale", "status").filter(subresources::has).toList());
    facts.put(
        "selectableFields",
        version.get("selectableFields").items().stream()
            .map(field -> field.get("jsonPath").text())
            .toList());
    if (spec.get("conversion").get("strategy").text().equals("Webhook")) {
      facts.put("convertsByWebhook", true);
    }
    String columns = "additionalPrinterColumns";
    facts.put(
        "columns",
        (version.has(columns) ? version : spec)
            .get(columns).items().stream().map(CrdReader::column).toList());
    Node names = spec.get("names");
    Stream.of("singular", "listKind", "shortNames", "categories")
        .filter(names::has)
        .forEach(name -> facts.put(name, names.get(name).value()));
    return JsonText.write(facts);
  }

  /** The column as {@code @PrinterColumn} would say it, without its description. */
  private static Map<String, @Nullable Object> column(Node column) {
    Map<String, @Nullable Object> members = new LinkedHashMap<>();
    members.put("path", column.get(column.has("JSONPath") ? "JSONPath" : "jsonPath").value());
    Stream.of("name", "type", "format", "priority")
        .filter(column::has)
        .forEach(name -> members.put(name, column.get(name).value()));
    return members;
  }

  /** The subresource as {@code @CrdVersion} would say it, since it limits the replica counts. */
  private static String scale(Node scale) {
    Map<String, String> paths = new LinkedHashMap<>();
    for (String member : List.of("specReplicas", "statusReplicas", "labelSelector")) {
      paths.put(member, scale.get(member + "Path").text());
    }
    return JsonText.write(Map.of("scale", List.of(paths)));
  }
}
