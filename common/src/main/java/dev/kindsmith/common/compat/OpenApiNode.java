package dev.kindsmith.common.compat;

import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.math.BigDecimal;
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

  boolean keepsUnknown() {
    return flag(PRESERVE_UNKNOWN) || flag("additionalProperties");
  }

  boolean isEmbedded() {
    return flag("x-kubernetes-embedded-resource");
  }
}
