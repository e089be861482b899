package dev.kindsmith.common.schema;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The type of a field, or of the items inside one.
 *
 * @param element the type of a list's items or a map's values
 * @param target for a struct or an enum, the qualified name of its class (a struct's output class),
 *     and for a map that of the enum of its keys, if any; in a stored table, that class's position
 *     among the links
 * @param facets on a field's own type, these include the field's facts, such as being required
 */
public record ValueType(
    ValueKind kind, @Nullable ValueType element, @Nullable String target, Facets facets) {

  /** A type that needs nothing but its kind. */
  public static ValueType of(ValueKind kind) {
    return new ValueType(kind, null, null, Facets.NONE);
  }

  /** A list of the element. */
  public static ValueType listOf(ValueType element) {
    return new ValueType(ValueKind.LIST, element, null, Facets.NONE);
  }

  /** A map from strings to the element. */
  public static ValueType mapOf(ValueType element) {
    return new ValueType(ValueKind.MAP, element, null, Facets.NONE);
  }

  /** A generated type, named by its output class. */
  public static ValueType struct(String outputClass) {
    return new ValueType(ValueKind.STRUCT, null, outputClass, Facets.NONE);
  }

  /** The element of a type that is known to be a list or a map. */
  public ValueType requireElement() {
    return Objects.requireNonNull(element);
  }

  /** The target of a type that is known to be a struct or an enum. */
  public String requireTarget() {
    return Objects.requireNonNull(target);
  }

  /** The innermost type: this one, unless it is a list or a map. */
  public ValueType leaf() {
    return element == null ? this : element.leaf();
  }

  /** Whether this level of the type has the facet. */
  public boolean has(Facet facet) {
    return facets.has(facet);
  }

  /** Whether this is a map whose keys are an enum's constants. */
  public boolean hasEnumKeys() {
    return kind == ValueKind.MAP && target != null;
  }

  /** A copy of a list or a map with another element. */
  public ValueType withElement(ValueType replacement) {
    return new ValueType(kind, replacement, target, facets);
  }

  /** A copy with more facets. */
  public ValueType with(Facets more) {
    return new ValueType(kind, element, target, facets.with(more));
  }

  /** A copy whose target, at whatever depth, is renamed. */
  public ValueType retarget(UnaryOperator<String> rename) {
    return new ValueType(
        kind,
        element == null ? null : element.retarget(rename),
        target == null ? null : rename.apply(target),
        facets);
  }
}
