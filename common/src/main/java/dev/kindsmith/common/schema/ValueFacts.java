package dev.kindsmith.common.schema;

import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The facets of one place that hold JSON, parsed. Nobody may modify the values.
 *
 * @param allowedValues what {@link Facet#ENUM} allows; empty if anything is
 * @param allowedTexts the {@link Canonical} text of each of those
 * @param combinators the schema's allOf, anyOf, oneOf and not; empty if it has none
 * @param filledValue what {@link Facet#FILLED} says, or null
 */
public record ValueFacts(
    List<CelRule> rules,
    @Nullable Object defaultValue,
    @Nullable Object filledValue,
    List<@Nullable Object> allowedValues,
    Set<String> allowedTexts,
    Map<?, ?> combinators) {
  static ValueFacts of(@Nullable ValueKind kind, Facets facets) {
    boolean isBare = kind == ValueKind.STRING || kind == ValueKind.ENUM;
    List<@Nullable Object> allowed = new ArrayList<>();
    facets.all(Facet.ENUM).forEach(text -> allowed.add(isBare ? text : JsonText.read(text)));
    return new ValueFacts(
        facets.all(Facet.RULE).stream().map(CelRule::parse).toList(),
        read(facets.get(Facet.DEFAULT)),
        read(facets.get(Facet.FILLED)),
        allowed,
        allowed.stream().map(Canonical::text).collect(Collectors.toUnmodifiableSet()),
        Settings.parse(facets.get(Facet.COMBINATORS)).members());
  }

  private static @Nullable Object read(@Nullable String json) {
    return json == null ? null : JsonText.read(json);
  }
}
