package dev.kindsmith.common.compat;

import dev.kindsmith.common.admit.OneOf;
import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keywords at one place in a CRD's schema. */
record OpenApiNode(Map<String, @Nullable Object> keywords) {
  static final String INT_OR_STRING = "integer or string";
  static final String ANY = "any";
  private static final String PRESERVE_UNKNOWN = "x-kubernetes-preserve-unknown-fields";

  static OpenApiNode of(@Nullable Object schema) {
    return new OpenApiNode(Trees.object(schema));
  }

  static OpenApiNode ofVersion(@Nullable Object version) {
    return of(Trees.at(version, "schema", "openAPIV3Schema"));
  }

  @Nullable Object get(String keyword) {
    return keywords.get(keyword);
  }

  String text(String keyword, String otherwise) {
    return get(keyword) instanceof String text && !text.isEmpty() ? text : otherwise;
  }

  boolean flag(String keyword) {
    return Boolean.TRUE.equals(get(keyword));
  }

  @Nullable BigDecimal number(String keyword) {
    return get(keyword) instanceof Number number ? Canonical.decimal(number) : null;
  }

  List<@Nullable Object> list(String keyword) {
    return Trees.array(get(keyword));
  }

  String type() {
    return flag("x-kubernetes-int-or-string") ? INT_OR_STRING : text("type", ANY);
  }

  Map<String, @Nullable Object> properties() {
    return Trees.object(get("properties"));
  }

  OpenApiNode property(String name) {
    return of(properties().get(name));
  }

  /** The schema of a map's values, or null if this is no map. */
  @Nullable OpenApiNode values() {
    Object values = get("additionalProperties");
    return values instanceof Map<?, ?> ? of(values) : null;
  }

  /** The schema of a field that is not among the properties, or null if a server drops one. */
  @Nullable OpenApiNode otherField() {
    OpenApiNode values = values();
    return values == null && keepsUnknown() ? of(Map.of(PRESERVE_UNKNOWN, true)) : values;
  }

  /** The schema of a field, whether it is listed or not; null if no stored object can have it. */
  @Nullable OpenApiNode storable(String name) {
    return properties().containsKey(name) ? property(name) : otherField();
  }

  String format() {
    return text(Keyword.FORMAT.text(), "");
  }

  boolean hasDefault() {
    return get("default") != null;
  }

  List<OpenApiNode> rules() {
    return list("x-kubernetes-validations").stream().map(OpenApiNode::of).toList();
  }

  /** Each combinator as a schema of its own. The branches of an allOf count one by one. */
  List<Map<String, Object>> combinators() {
    List<Map<String, Object>> all = new ArrayList<>();
    for (String keyword : Keyword.COMBINATORS) {
      Object value = get(keyword);
      if (keyword.equals("allOf")) {
        list(keyword).stream()
            .map(Trees::object)
            .filter(branch -> !branch.isEmpty())
            .forEach(branch -> all.add(new LinkedHashMap<>(branch)));
      } else if (value != null) {
        all.add(Map.of(keyword, value));
      }
    }
    return all;
  }

  static @Nullable OneOf unionIn(Map<String, Object> combinator) {
    Map.Entry<String, Object> only = combinator.entrySet().iterator().next();
    return combinator.size() == 1 ? OneOf.ofCombinator(only.getKey(), only.getValue()) : null;
  }

  /** This schema with one more keyword, unless it has that already. */
  OpenApiNode withIfAbsent(String keyword, Object value) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(keywords);
    more.putIfAbsent(keyword, value);
    return new OpenApiNode(more);
  }

  boolean keepsUnknown() {
    return flag(PRESERVE_UNKNOWN) || flag("additionalProperties");
  }

  boolean isEmbedded() {
    return flag("x-kubernetes-embedded-resource");
  }
}
