package dev.kindsmith.processor.reference;

import dev.kindsmith.common.admit.OneOf;
import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The limits and rules of one OpenAPI schema, as short sentences of Markdown. */
final class SchemaNotes {
  private static final List<Object> INT_BOUNDS = List.of("-2147483648", "2147483647");

  private final Map<String, @Nullable Object> schema;
  private final List<String> notes = new ArrayList<>();

  private SchemaNotes(Map<String, @Nullable Object> schema) {
    this.schema = schema;
  }

  static List<String> of(Map<String, @Nullable Object> schema) {
    SchemaNotes reader = new SchemaNotes(schema);
    reader.addLimits();
    reader.addRules();
    return reader.notes;
  }

  private void addLimits() {
    if (schema.get("enum") instanceof List<?> allowed) {
      notes.add("One of " + Markdown.codes(allowed.stream().map(JsonText::write).toList()) + ".");
    }
    bound("minimum", Trees.isTrue(schema, "exclusiveMinimum") ? "More than %s." : "At least %s.");
    bound("maximum", Trees.isTrue(schema, "exclusiveMaximum") ? "Less than %s." : "At most %s.");
    bound("multipleOf", "A multiple of %s.");
    bound("minLength", "Length at least %s.");
    bound("maxLength", "Length at most %s.");
    bound("minItems", "Items: at least %s.");
    bound("maxItems", "Items: at most %s.");
    bound("minProperties", "Entries: at least %s.");
    bound("maxProperties", "Entries: at most %s.");
    if (schema.get("pattern") instanceof String pattern) {
      notes.add("Matches " + Markdown.code(pattern) + ".");
    }
    if (schema.get("x-kubernetes-list-map-keys") instanceof List<?> keys) {
      notes.add("Items are unique by " + Markdown.codes(keys) + ".");
    } else if ("set".equals(schema.get("x-kubernetes-list-type"))) {
      notes.add("Items are unique.");
    }
    if (Trees.isTrue(schema, "nullable")) {
      notes.add("May be null.");
    }
    if (Trees.isTrue(schema, "x-kubernetes-preserve-unknown-fields")
        && schema.containsKey("properties")) {
      notes.add("May have other fields too.");
    }
  }

  /** The range of a 32-bit number goes without saying. */
  private void bound(String keyword, String sentence) {
    if (schema.get(keyword) instanceof Number number) {
      String value = new BigDecimal(number.toString()).toPlainString();
      if (!INT_BOUNDS.contains(value)) {
        notes.add(sentence.formatted(value));
      }
    }
  }

  private void addRules() {
    for (String keyword : Keyword.COMBINATORS) {
      Object branches = schema.get(keyword);
      if (branches != null
          && !(keyword.equals("anyOf") && Trees.isTrue(schema, "x-kubernetes-int-or-string"))) {
        notes.add(combination(keyword, branches));
      }
    }
    for (Object rule : Trees.array(schema.get("x-kubernetes-validations"))) {
      String message =
          Trees.at(rule, "message") instanceof String text ? " (" + Markdown.text(text) + ")" : "";
      notes.add("Rule: " + Markdown.code(Trees.text(rule, "rule")) + message + ".");
    }
  }

  private static String combination(String keyword, Object branches) {
    OneOf union = OneOf.ofCombinator(keyword, branches);
    if (union == null) {
      return "Must fit " + Markdown.code(JsonText.write(Map.of(keyword, branches))) + ".";
    }
    return "%s one of %s is set."
        .formatted(Spelling.capitalized(union.bound().words()), Markdown.codes(union.names()));
  }
}
