package dev.kindsmith.pulumi.internal;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands among a resource's properties.
 *
 * @param owner the class that messages name
 * @param isField whether this is one of a type's own fields, rather than an item or a map's value
 */
record Place(String owner, ValuePath path, SchemaCursor schema, boolean isField) {
  static Place root(String owner) {
    return new Place(owner, ValuePath.TOP, SchemaCursor.UNKNOWN, false);
  }

  /** An object's field, or a map's value if there is no shape. */
  Place member(@Nullable Shape shape, String key) {
    SchemaCursor child = (shape == null ? schema : shape.cursor()).declaredChild(key);
    return inner(key, child, shape != null && child.isDescribed());
  }

  Place item(int index) {
    return inner(index, schema.item(), false);
  }

  /** The shape of the object that belongs here, if the schema has one. */
  @Nullable Shape shape() {
    return Shape.at(schema);
  }

  boolean is(ValueKind kind) {
    return schema.is(kind);
  }

  boolean has(Facet facet) {
    return schema.has(facet);
  }

  /** Whether the class takes any JSON here, as it does in unknown fields. */
  boolean isUntyped() {
    return !schema.isDescribed() || is(ValueKind.JSON);
  }

  boolean isItem() {
    return path.last() instanceof Integer;
  }

  String text() {
    return path.toString();
  }

  /** The error for a problem here. The problem must not quote the value, which may be a secret. */
  K8sJsonException error(String problem) {
    return new K8sJsonException(
        owner + (path.size() == 0 ? "" : " at " + text()) + ": " + problem, path.toString(), 0, 0);
  }

  /** The error for a value here, or inside it, that does not fit its type. */
  K8sJsonException error(Mismatch mismatch) {
    // Unlike problem(), the message leaves the value out.
    return below(mismatch.path()).error(String.valueOf(mismatch.getMessage()));
  }

  /** A place further in, for an error's path. */
  Place below(ValuePath steps) {
    return new Place(owner, path.thenAll(steps.steps()), SchemaCursor.UNKNOWN, false);
  }

  private Place inner(Object step, SchemaCursor inner, boolean field) {
    if (path.size() >= Limits.DEPTH) {
      throw new IllegalArgumentException(
          owner + " is nested more than " + Limits.DEPTH + " levels deep.");
    }
    return new Place(owner, path.then(step), inner, field);
  }
}
