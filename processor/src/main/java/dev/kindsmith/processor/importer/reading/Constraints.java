package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the facets of one level of a schema. */
final class Constraints {
  private final SchemaNode schema;
  private final ValueKind kind;
  private Facets facets = Facets.NONE;

  private Constraints(SchemaNode schema, ValueKind kind) {
    this.schema = schema;
    this.kind = kind;
  }

  /** All that the schema says about a value of this kind, apart from its items and properties. */
  static Facets of(SchemaNode schema, ValueKind kind) {
    Constraints constraints = new Constraints(schema, kind);
    constraints.readNotes();
    constraints.readValues();
    constraints.readLimits();
    constraints.readMerging();
    constraints.readCombinators();
    return constraints.facets;
  }

  private void readNotes() {
    text(
        Facet.DESCRIPTION,
        schema.get(schema.has("description") ? "description" : "title").text().strip());
    flag(Facet.DEPRECATED, schema.is("deprecated"));
    flag(Facet.READ_ONLY, schema.is("readOnly"));
    flag(Facet.NULLABLE, schema.isNullable());
    flag(Facet.PRESERVE_UNKNOWN, schema.is("x-kubernetes-preserve-unknown-fields"));
    if (schema.has("default")) {
      text(Facet.DEFAULT, schema.get("default").json());
    }
    // Only the snapshots of the built-in API have these.
    flag(Facet.REQUIREDNESS_CHANGED, schema.is("x-kindsmith-requiredness-changed"));
    text(Facet.MINOR, schema.get("x-kindsmith-minor").text());
    if (schema.has("x-kindsmith-filled")) {
      text(Facet.FILLED, schema.get("x-kindsmith-filled").json());
    }
  }

  private void readValues() {
    flag(Facet.SENSITIVE, schema.get("format").text().equals("password"));
    List<Node> allowed =
        schema.has("const") ? List.of(schema.get("const")) : schema.get("enum").items();
    boolean bare = kind == ValueKind.STRING;
    facets =
        facets.with(
            Facet.ENUM,
            allowed.stream()
                .filter(value -> bare ? value.value() instanceof String : value.isPresent())
                .map(value -> bare ? value.text() : value.json())
                .distinct()
                .toList());

    List<String> rules = new ArrayList<>();
    for (Node layer : schema.layers()) {
      for (Node rule : layer.get("x-kubernetes-validations").items()) {
        rule.get("rule").required();
        rules.add(rule.json());
      }
    }
    facets = facets.with(Facet.RULE, rules);
  }

  private void readLimits() {
    String jsonType =
        switch (kind) {
          case LIST -> "array";
          case MAP, STRUCT, JSON, GENERIC_RESOURCE -> "object";
          default -> "string";
        };
    facets = facets.with(Keyword.read(jsonType, this::limit));
    if (ScalarKinds.implies(kind, schema.get("format").text())) {
      facets = facets.without(Facet.FORMAT);
    }
    if (ScalarKinds.impliesPattern(kind, schema.get("pattern").text())) {
      facets = facets.without(Facet.PATTERN);
    }
  }

  /** OpenAPI 3.1 gives an exclusive bound as a number, where earlier versions give a flag. */
  private @Nullable Object limit(Keyword keyword) {
    Node node = schema.get(keyword.text());
    Keyword exclusive = keyword.exclusiveFlag();
    if (exclusive != null && schema.get(exclusive.text()).value() instanceof Number) {
      return schema.get(exclusive.text()).decimal();
    } else if (keyword.isFlag()) {
      Keyword bound = keyword == Keyword.EXCLUSIVE_MINIMUM ? Keyword.MINIMUM : Keyword.MAXIMUM;
      return node.value() instanceof Number || (node.isTrue() && schema.has(bound.text()));
    }
    return keyword.isText() ? node.text() : node.isPresent() ? node.decimal() : null;
  }

  private void readMerging() {
    Node listType = schema.get("x-kubernetes-list-type");
    if (listType.isPresent() && kind == ValueKind.LIST) {
      switch (listType.oneOf(List.of("atomic", "map", "set"))) {
        case "atomic" -> flag(Facet.ATOMIC, true);
        case "set" -> flag(Facet.LIST_SET, true);
        default ->
            facets =
                facets.with(
                    Facet.LIST_KEY, schema.get("x-kubernetes-list-map-keys").required().names());
      }
    }
    Node mapType = schema.get("x-kubernetes-map-type");
    flag(
        Facet.ATOMIC,
        mapType.isPresent() && mapType.oneOf(List.of("atomic", "granular")).equals("atomic"));

    List<String> strategies =
        List.of(schema.get("x-kubernetes-patch-strategy").text().split("[,|]", -1));
    boolean merges = kind == ValueKind.LIST && strategies.contains("merge");
    flag(Facet.MERGE, merges);
    text(Facet.MERGE_KEY, merges ? schema.get("x-kubernetes-patch-merge-key").text() : "");
    flag(Facet.RETAIN_KEYS, strategies.contains("retainKeys"));
    flag(Facet.REPLACE, strategies.contains("replace"));
  }

  /** Keeps the combinators that stand on their own and say more than the kind does. */
  private void readCombinators() {
    Node owner = schema.layers().get(0);
    Map<String, @Nullable Object> kept = new LinkedHashMap<>();
    List<@Nullable Object> parts = new ArrayList<>();
    for (Node part : owner.get("allOf").items()) {
      if (!SchemaNode.isStructural(part, owner)
          && !onlyNamesTypes(part.get("anyOf"))
          && isSelfContained(part)) {
        parts.add(part.value());
      }
    }
    if (!parts.isEmpty()) {
      kept.put("allOf", parts);
    }
    for (String keyword : List.of("anyOf", "oneOf", "not")) {
      Node combinator = owner.get(keyword);
      if (combinator.isPresent() && !onlyNamesTypes(combinator) && isSelfContained(combinator)) {
        kept.put(keyword, combinator.value());
      }
    }
    text(Facet.COMBINATORS, kept.isEmpty() ? "" : JsonText.write(kept));
  }

  private boolean onlyNamesTypes(Node choices) {
    return kind != ValueKind.JSON
        && choices.value() instanceof List<?>
        && choices.items().stream()
            .allMatch(choice -> choice.entries().keySet().equals(Set.of("type")));
  }

  private static boolean isSelfContained(Node combinator) {
    return !combinator.json().contains("\"$ref\":\"");
  }

  private void flag(Facet facet, boolean set) {
    if (set) {
      facets = facets.with(facet);
    }
  }

  private void text(Facet facet, String value) {
    if (!value.isEmpty()) {
      facets = facets.with(facet, value);
    }
  }
}
