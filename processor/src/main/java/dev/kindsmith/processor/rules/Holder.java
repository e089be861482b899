package dev.kindsmith.processor.rules;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The type or the field that something at a place was written on.
 *
 * @param field null for the type itself
 * @param depth how many lists and maps inside the field the place is
 */
record Holder(ObjectType type, @Nullable FieldSchema field, int depth) {
  /** The field that a place is in, or null for one that is in no table. */
  static @Nullable Holder ofField(SchemaCursor place) {
    ObjectType owner = place.requireOwner();
    for (FieldSchema field : owner.schema().fields()) {
      ValueType level = field.type();
      for (int depth = 0; level != null; depth++, level = level.element()) {
        if (isSame(level, place.requireType())) {
          return new Holder(owner, field, depth);
        }
      }
    }
    return null;
  }

  /** A rule at a place is the field's own, or else that of the struct that the field holds. */
  static Holder ofRule(SchemaCursor place, CelRule rule) {
    Holder field = ofField(place);
    ObjectType struct = place.struct();
    boolean onField =
        place.requireType().facets().all(Facet.RULE).stream()
            .map(CelRule::parse)
            .anyMatch(rule::equals);
    return field != null && (onField || struct == null)
        ? field
        : new Holder(struct == null ? place.requireOwner() : struct, null, 0);
  }

  @SuppressWarnings("ReferenceEquality") // Two fields may have equal types.
  private static boolean isSame(ValueType one, ValueType other) {
    return one == other;
  }

  String name() {
    return type.name() + (field == null ? "" : "." + field.javaName() + "()");
  }

  /** The annotation that bounds the size at this depth. */
  String sizeAnnotation(long max) {
    String size = "@Size(max = " + max + ")";
    return depth == 0
        ? size
        : "@Items(" + (depth > 1 ? "depth = " + depth + ", " : "") + "size = " + size + ")";
  }

  /** A problem whose origin names the output class, for the caller to trace to its declaration. */
  Problem problem(Message message, String expression, Object... arguments) {
    Origin owner = Origin.ofType(type.className());
    return message.at(
        (field == null ? owner : owner.member(field.javaName())).rule(expression), arguments);
  }
}
