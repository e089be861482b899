package dev.kindsmith.common.schema;

/**
 * The schema inside a partial object, such as a user's override of a pod template. It is laid over
 * a whole object later, so only list keys are required. It has no other defaults, which would
 * override that object's values, and no rules that look at several fields.
 */
final class Partials {
  private Partials() {}

  /** The type of a field of a partial object, which may be a key of the list that holds it. */
  static ValueType field(ValueType whole, boolean isKey) {
    if (isKey) {
      return whole.has(Facet.DEFAULT) ? whole : whole.with(Facets.NONE.with(Facet.REQUIRED));
    }
    Facets facets = whole.facets().without(Facet.REQUIRED).without(Facet.DEFAULT);
    if (whole.kind() == ValueKind.MAP
        || whole.has(Facet.LIST_SET)
        || whole.leaf().kind() == ValueKind.STRUCT) {
      facets = ofPart(facets);
    }
    return new ValueType(
        whole.kind(),
        whole.element() == null ? null : field(whole.element(), false),
        whole.target(),
        whole.kind() == ValueKind.STRUCT ? facets.with(Facet.PARTIAL) : facets);
  }

  /** The facets without those that only a whole object, map or list can meet. */
  static Facets ofPart(Facets whole) {
    return whole
        .without(Facet.RULE)
        .without(Facet.IMMUTABLE)
        .without(Facet.COMBINATORS)
        .without(Facet.MIN_SIZE);
  }
}
