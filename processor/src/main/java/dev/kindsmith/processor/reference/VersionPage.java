package dev.kindsmith.processor.reference;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.model.CatalogType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The part of an API reference for one version: a table of fields for each of its own types. */
final class VersionPage {
  private static final Pattern BUILT_IN =
      Pattern.compile("dev\\.kindsmith\\.(?:kubernetes\\.)?([a-z.]+)\\.(v\\d\\w*)\\.(\\w+)");
  private static final Set<String> SHORT_GROUPS =
      Set.of("core", "meta", "apps", "batch", "policy", "autoscaling");
  private static final Map<String, String> LONG_GROUPS =
      Map.of(
          "rbac",
          "rbac.authorization",
          "flowcontrol",
          "flowcontrol.apiserver",
          "internal",
          "internal.apiserver");
  private static final String DEFAULT_MINOR = "1.34";

  private record Section(String title, SchemaCursor place, Map<String, @Nullable Object> schema) {}

  private final String version;
  private final Map<String, String> titleByType = new HashMap<>();
  private final Deque<Section> toWrite = new ArrayDeque<>();
  private final StringBuilder text = new StringBuilder();

  private VersionPage(String version) {
    this.version = version;
  }

  static String of(String version, CatalogType type, Map<String, @Nullable Object> schema) {
    VersionPage page = new VersionPage(version);
    page.toWrite.add(new Section(type.schema().kind().kind(), SchemaCursor.root(type), schema));
    while (!page.toWrite.isEmpty()) {
      page.write(page.toWrite.remove());
    }
    return page.text.toString();
  }

  private void write(Section section) {
    SchemaCursor place = section.place();
    text.append("\n### ")
        .append(Markdown.text(section.title()))
        .append(" (")
        .append(version)
        .append(")\n\n");
    String description =
        Objects.requireNonNull(place.declaredType()).schema().facets().get(Facet.DESCRIPTION);
    if (description != null && !description.isBlank()) {
      text.append(Markdown.prose(description)).append("\n\n");
    }
    // The limits and rules of any other type stand beside each field that has it.
    List<String> notes = place.isTop() ? SchemaNotes.of(section.schema()) : List.of();
    notes.forEach(note -> text.append("- ").append(note).append("\n"));
    text.append(notes.isEmpty() ? "" : "\n")
        .append(Markdown.header("Field", "Type", "Required", "Default", "Description"));
    List<@Nullable Object> required = Trees.array(section.schema().get("required"));
    place
        .fields()
        .forEach(
            (name, field) -> {
              Map<String, @Nullable Object> schema =
                  Trees.object(Trees.at(section.schema(), "properties", name));
              Object fallback = schema.get("default");
              boolean isConstant =
                  place.isTop() && (name.equals("apiVersion") || name.equals("kind"));
              text.append(
                  Markdown.row(
                      Markdown.code(name),
                      typeOf(field, schema),
                      isConstant
                              || place.isMetadata(name)
                              || (required.contains(name) && fallback == null)
                          ? "yes"
                          : "",
                      fallback == null ? "" : Markdown.code(JsonText.write(fallback)),
                      isConstant
                          ? Markdown.code(
                              name.equals("kind")
                                  ? section.title()
                                  : place.requireOwner().schema().apiVersion())
                          : describe(field, schema)));
            });
  }

  private static String describe(SchemaCursor field, Map<String, @Nullable Object> schema) {
    List<String> lines = new ArrayList<>();
    if (schema.get("description") instanceof String description) {
      lines.add(Markdown.prose(description));
    }
    String prefix = "";
    for (SchemaCursor place = field; place != null; place = place.element()) {
      for (String note : SchemaNotes.of(withoutTheTypesOwn(place, schema))) {
        lines.add(prefix + note);
      }
      prefix += place.is(ValueKind.LIST) ? "Each item: " : "Each value: ";
      schema = elementOf(schema);
    }
    return String.join("<br>", lines);
  }

  /** The long pattern that spells a quantity or a time says less than the name of its type. */
  private static Map<String, @Nullable Object> withoutTheTypesOwn(
      SchemaCursor place, Map<String, @Nullable Object> schema) {
    Map<String, @Nullable Object> own = new HashMap<>(schema);
    if (place.is(ValueKind.QUANTITY) || !place.has(Facet.PATTERN)) {
      own.remove("pattern");
    }
    if (!place.has(Facet.MAX_SIZE)) {
      own.remove("maxLength");
    }
    return own;
  }

  private String typeOf(SchemaCursor place, Map<String, @Nullable Object> schema) {
    SchemaCursor element = place.element();
    ObjectType struct = place.struct();
    if (element != null) {
      return (place.is(ValueKind.LIST) ? "list of " : "map of ")
          + typeOf(element, elementOf(schema));
    } else if (struct != null) {
      return upstreamLink(struct).orElseGet(() -> sectionLink(struct, place, schema));
    } else if (place.is(ValueKind.QUANTITY)) {
      return "quantity";
    } else if (place.is(ValueKind.INT_OR_STRING)) {
      return "integer or string";
    }
    String type = Objects.toString(schema.get("type"), "any");
    return schema.get("format") instanceof String format
        ? type + " (" + Markdown.text(format) + ")"
        : type;
  }

  private static Map<String, @Nullable Object> elementOf(Map<String, @Nullable Object> schema) {
    return Trees.object(schema.getOrDefault("items", schema.get("additionalProperties")));
  }

  /** A type that is used as a patch requires no field, so that use has a table of its own. */
  private String sectionLink(
      ObjectType struct, SchemaCursor place, Map<String, @Nullable Object> schema) {
    String suffix = place.has(Facet.PARTIAL) ? "Patch" : "";
    String title = titleByType.get(struct.className() + suffix);
    if (title == null) {
      title = struct.name() + suffix;
      for (int number = 2; titleByType.containsValue(title); number++) {
        title = struct.name() + suffix + number;
      }
      titleByType.put(struct.className() + suffix, title);
      toWrite.add(new Section(title, place, schema));
    }
    String anchor = (title + "-" + version).toLowerCase(Locale.ROOT).replace("$", "");
    return "[" + Markdown.text(title) + "](#" + anchor + ")";
  }

  /** Kubernetes' own reference is one page, with an anchor for each type, version and group. */
  private static Optional<String> upstreamLink(ObjectType struct) {
    Matcher name = BUILT_IN.matcher(struct.className());
    if (!name.matches() || !name.group().matches("dev\\.kindsmith\\.(kubernetes|meta)\\..*")) {
      return Optional.empty();
    }
    String folder = name.group(1);
    String group =
        SHORT_GROUPS.contains(folder)
            ? folder
            : LONG_GROUPS.getOrDefault(folder, folder) + ".k8s.io";
    String minor =
        Objects.requireNonNullElse(struct.schema().facets().get(Facet.MINOR), DEFAULT_MINOR);
    return Optional.of(
        "[%s](https://kubernetes.io/docs/reference/generated/kubernetes-api/v%s/#%s-%s-%s)"
            .formatted(
                struct.name(),
                minor,
                struct.name().toLowerCase(Locale.ROOT),
                name.group(2),
                group.replace('.', '-')));
  }
}
