package dev.kindsmith.processor.crd;

import dev.kindsmith.common.admit.ReadableText;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The keywords that nobody declared, but that keep a server from storing what a class cannot read.
 * A server takes the format {@code int32} for a comment, and so would store 3000000000 in an int.
 */
final class ReadableLimits {
  private ReadableLimits() {}

  /** Adds them to the schema of one value, where its own constraints do not say as much. */
  static void tighten(SchemaCursor place, Map<String, Object> schema) {
    ValueKind kind = place.requireType().kind();
    String pattern = ReadableText.pattern(kind);
    if (pattern != null) {
      schema.putIfAbsent("pattern", pattern);
    }
    excludeCutBound(Keyword.MINIMUM, schema);
    excludeCutBound(Keyword.MAXIMUM, schema);
    if (kind == ValueKind.INT && !place.has(Facet.ENUM)) {
      schema.putIfAbsent("minimum", BigDecimal.valueOf(Integer.MIN_VALUE));
      schema.putIfAbsent("maximum", BigDecimal.valueOf(Integer.MAX_VALUE));
    } else if (kind == ValueKind.QUANTITY) {
      schema.computeIfPresent(
          "pattern", (keyword, own) -> ReadableText.withWholeExponent(own.toString()));
      BigDecimal longest = BigDecimal.valueOf(ReadableText.QUANTITY_LENGTH);
      schema.merge("maxLength", longest, (own, unused) -> longest.min((BigDecimal) own));
    }
  }

  /**
   * To compare a number that is written without a decimal point, a server cuts the fraction off the
   * bound, and so takes 0 where the minimum is 0.5. A second, exclusive bound refuses that number.
   */
  private static void excludeCutBound(Keyword bound, Map<String, Object> schema) {
    String exclusive = Objects.requireNonNull(bound.exclusiveFlag()).text();
    if (schema.get(bound.text()) instanceof BigDecimal limit && !schema.containsKey(exclusive)) {
      BigDecimal cut = limit.setScale(0, RoundingMode.DOWN);
      if (limit.compareTo(cut) == bound.tighteningSign()) {
        List<@Nullable Object> all = new ArrayList<>(Trees.array(schema.get("allOf")));
        Map<String, Object> guard = new TreeMap<>(Map.of(bound.text(), cut, exclusive, true));
        if (all.stream().noneMatch(branch -> Canonical.same(branch, guard))) {
          all.add(guard);
        }
        schema.put("allOf", all);
      }
    }
  }

  /** The schema of a struct's field. A kind's class refuses another apiVersion or kind. */
  static Map<String, Object> ofField(SchemaCursor struct, String name, Map<String, Object> schema) {
    ObjectType type = Objects.requireNonNull(struct.struct());
    if (struct.isTop() || !type.schema().isResource()) {
      return schema;
    }
    String constant =
        switch (name) {
          case "apiVersion" -> type.schema().apiVersion();
          case "kind" -> type.schema().facets().get(Facet.KIND);
          default -> null;
        };
    Map<String, Object> limited = new LinkedHashMap<>(schema);
    if (constant != null) {
      limited.put("enum", List.of(constant));
    }
    return limited;
  }
}
