package dev.kindsmith.common.compat;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Compares two {@code apiextensions.k8s.io/v1} CRDs, or the versions of one. */
public final class CrdComparison {
  private static final OpenApiNode REPLICAS =
      OpenApiNode.of(Map.of("type", "integer", "format", "int32", "minimum", 0));

  private final Map<?, ?> before;
  private final Map<?, ?> after;
  private final List<Breakage> found = new ArrayList<>();

  private CrdComparison(Map<?, ?> before, Map<?, ?> after) {
    this.before = before;
    this.after = after;
  }

  /** What breaks for those who have the first CRD installed, and then install the second. */
  public static List<Breakage> breakages(Map<?, ?> before, Map<?, ?> after) {
    CrdComparison comparison = new CrdComparison(before, after);
    comparison.names();
    versions(before).forEach(comparison::version);
    comparison.storage();
    return List.copyOf(comparison.found);
  }

  /**
   * For each served version whose schema is not the stored one's, the paths at which they differ.
   * There are none if a webhook converts between them.
   */
  public static Map<String, Set<String>> unconverted(Map<?, ?> crd) {
    Map<String, Set<String>> differences = new LinkedHashMap<>();
    if (hasWebhook(crd)) {
      return differences;
    }
    OpenApiNode stored = schema(crd, storedVersion(crd));
    versions(crd)
        .forEach(
            (name, version) -> {
              OpenApiNode other = OpenApiNode.ofVersion(version.keywords());
              Set<String> paths = new TreeSet<>();
              if (version.flag("served") && !version.flag("storage")) {
                SchemaComparison.of(name, stored, other).forEach(one -> paths.add(one.pathText()));
                SchemaComparison.of(name, other, stored).forEach(one -> paths.add(one.pathText()));
              }
              if (!paths.isEmpty()) {
                differences.put(name, paths);
              }
            });
    return differences;
  }

  private static Map<String, OpenApiNode> versions(Map<?, ?> crd) {
    Map<String, OpenApiNode> versions = new LinkedHashMap<>();
    for (Object version : Trees.array(Trees.at(crd, "spec", "versions"))) {
      versions.put(Trees.text(version, "name"), OpenApiNode.of(version));
    }
    return versions;
  }

  private static String storedVersion(Map<?, ?> crd) {
    return versions(crd).entrySet().stream()
        .filter(version -> version.getValue().flag("storage"))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse("");
  }

  private static OpenApiNode schema(Map<?, ?> crd, String version) {
    return OpenApiNode.ofVersion(Objects.requireNonNull(versions(crd).get(version)).keywords());
  }

  private static boolean hasWebhook(Map<?, ?> crd) {
    return "Webhook".equals(Trees.at(crd, "spec", "conversion", "strategy"));
  }

  private void add(String version, String setting, Harm harm, String change) {
    found.add(new Breakage(version, ValuePath.parseOrKey(setting), false, change, harm));
  }

  private void names() {
    for (String setting : List.of("group", "scope", "names.kind", "names.plural")) {
      changed(setting, Harm.IDENTITY);
    }
    // These follow from the kind, so a new kind is one change.
    if (Objects.equals(setting(before, "names.kind"), setting(after, "names.kind"))) {
      changed("names.singular", Harm.NAME);
      changed("names.listKind", Harm.NAME);
    }
    for (String setting : List.of("names.shortNames", "names.categories")) {
      lost("", setting, setting(before, setting), setting(after, setting));
    }
    if (Boolean.TRUE.equals(setting(before, "preserveUnknownFields"))) {
      add(
          "",
          "preserveUnknownFields",
          Harm.VALUE_LOST,
          "is now false, so unknown fields are pruned");
    }
  }

  /** A setting as a server has it, once it has filled in the names that were left out. */
  private static @Nullable Object setting(Map<?, ?> crd, String path) {
    Object written = ValuePath.parse(path).find(crd.get("spec"));
    String kind = Trees.text(crd, "spec", "names", "kind");
    return switch (written == null ? path : "") {
      case "names.singular" -> kind.toLowerCase(Locale.ROOT);
      case "names.listKind" -> kind + "List";
      default -> written;
    };
  }

  private void changed(String setting, Harm harm) {
    Object old = setting(before, setting);
    Object now = setting(after, setting);
    if (!Objects.equals(old, now)) {
      add("", setting, harm, "is " + now + ", but was " + old);
    }
  }

  private void lost(String version, String setting, @Nullable Object old, @Nullable Object now) {
    List<@Nullable Object> lost = new ArrayList<>(Trees.array(old));
    lost.removeAll(new ArrayList<>(Trees.array(now)));
    if (!lost.isEmpty()) {
      add(version, setting, Harm.NAME, "no longer has " + JsonText.write(lost));
    }
  }

  private void version(String name, OpenApiNode old) {
    OpenApiNode now = versions(after).get(name);
    boolean holdsObjects =
        old.flag("storage")
            || Trees.array(Trees.at(before, "status", "storedVersions")).contains(name);
    if (now == null) {
      if (holdsObjects || old.flag("served")) {
        add(
            "",
            "versions." + name,
            holdsObjects ? Harm.STORED_VERSION : Harm.UNSERVED,
            "was removed");
      }
      return;
    }
    if (old.flag("served") && !now.flag("served")) {
      add("", "versions." + name, Harm.UNSERVED, "is no longer served");
    } else if (old.flag("served")) {
      subresources(name, old.get("subresources"), now.get("subresources"));
      lost(name, "selectableFields", selectable(old), selectable(now));
    }
    if (holdsObjects || (old.flag("served") && now.flag("served"))) {
      found.addAll(SchemaComparison.of(name, schema(before, name), schema(after, name)));
    }
  }

  private static List<String> selectable(OpenApiNode version) {
    return version.list("selectableFields").stream()
        .map(field -> Trees.text(field, "jsonPath"))
        .toList();
  }

  private void subresources(String version, @Nullable Object old, @Nullable Object now) {
    for (String name : List.of("status", "scale")) {
      if (Trees.at(old, name) != null && Trees.at(now, name) == null) {
        add(version, "subresources." + name, Harm.UNSERVED, "was removed");
      }
    }
    OpenApiNode oldSchema = schema(before, version);
    if (Trees.at(old, "status") == null
        && Trees.at(now, "status") != null
        && (oldSchema.properties().containsKey("status") || oldSchema.keepsUnknown())) {
      add(version, "subresources.status", Harm.STATUS_SPLIT, "is new");
    }
    if (Trees.at(now, "scale") instanceof Map<?, ?> scale) {
      for (String role : List.of("specReplicasPath", "statusReplicasPath")) {
        if (scale.get(role) instanceof String path && Trees.at(old, "scale", role) == null) {
          replicas(version, oldSchema, path);
        }
      }
      Trees.object(Trees.at(old, "scale"))
          .forEach(
              (role, path) -> {
                if (path != null && !path.equals(scale.get(role))) {
                  add(
                      version,
                      "subresources.scale",
                      Harm.NAME,
                      "no longer has the " + role + " " + path);
                }
              });
    }
  }

  /** Once a field is behind a scale subresource, a server refuses every write while it is odd. */
  private void replicas(String version, OpenApiNode oldSchema, String jsonPath) {
    ValuePath path = ValuePath.parseOrKey(jsonPath);
    OpenApiNode field = oldSchema;
    for (Object step : path.steps()) {
      field = field == null ? null : field.storable(step.toString());
    }
    if (field != null
        && !(field.type().equals("integer")
            && LimitComparison.tightened(field, REPLICAS).isEmpty())) {
      found.add(
          new Breakage(
              version,
              path,
              true,
              "is now behind the scale subresource, and so must be from 0 to 2147483647",
              Harm.TIGHTER));
    }
  }

  /** With no webhook, what was stored in one version is stored in the next as it stands. */
  private void storage() {
    if (hasWebhook(after)) {
      return;
    }
    String old = storedVersion(before);
    String now = storedVersion(after);
    if (hasWebhook(before)) {
      if (!unconverted(after).isEmpty()) {
        add("", "conversion", Harm.UNCONVERTED, "was removed, although the versions differ");
      }
    } else if (!old.equals(now)) {
      List<String> lost =
          SchemaComparison.of(now, schema(before, old), schema(after, now)).stream()
              .filter(change -> change.harm() == Harm.VALUE_LOST || change.harm() == Harm.RETYPED)
              .map(Breakage::pathText)
              .toList();
      if (!lost.isEmpty()) {
        add(
            "",
            "storage",
            Harm.UNCONVERTED,
            "moves from %s to %s, which cannot hold %s"
                .formatted(old, now, String.join(", ", lost)));
      }
    }
  }
}
