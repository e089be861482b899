package dev.kindsmith.pulumi.internal;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands among a resource's properties.
 *
 * @param owner the class that messages name
 * @param type null where the schema says nothing: in free-form JSON and unknown fields
 * @param isField whether this is one of a type's own fields, rather than an item or a map's value
 */
record Place(String owner, List<Object> path, @Nullable Type type, boolean isField) {
  static Place root(String owner) {
    return new Place(owner, List.of(), null, false);
  }

  /** An object's field, or a map's value if there is no shape. */
  Place member(@Nullable Shape shape, String key) {
    if (shape == null) {
      return inner(key, is(ValueKind.MAP) ? requireType().element() : null, false);
    }
    Field field = shape.field(key);
    return inner(key, field == null ? null : field.type(), field != null);
  }

  Place item(int index) {
    return inner(index, is(ValueKind.LIST) ? requireType().element() : null, false);
  }

  /** The shape of the object that belongs here, if the schema has one. */
  @Nullable Shape shape() {
    return is(ValueKind.STRUCT) || is(ValueKind.GENERIC_RESOURCE) ? requireType().shape() : null;
  }

  boolean is(ValueKind kind) {
    return type != null && type.kind() == kind;
  }

  boolean has(Facet facet) {
    return type != null && type.has(facet);
  }

  boolean isFreeForm() {
    return type == null || type.kind() == ValueKind.JSON;
  }

  boolean isItem() {
    return path.get(path.size() - 1) instanceof Integer;
  }

  Type requireType() {
    return Objects.requireNonNull(type);
  }

  String text() {
    return Mismatch.format(path);
  }

  /** The error for a problem here. The problem must not quote the value, which may be a secret. */
  K8sJsonException error(String problem) {
    return new K8sJsonException(owner + " at " + text() + ": " + problem, text(), 0, 0);
  }

  /** The error for a value here, or inside it, that does not fit its type. */
  K8sJsonException error(Mismatch mismatch) {
    List<Object> whole = new ArrayList<>(path);
    whole.addAll(mismatch.path());
    // Unlike problem(), the message leaves the value out.
    return new Place(owner, whole, null, false).error(String.valueOf(mismatch.getMessage()));
  }

  private Place inner(Object segment, @Nullable Type innerType, boolean field) {
    if (path.size() >= Limits.DEPTH) {
      throw new IllegalArgumentException(
          owner + " is nested more than " + Limits.DEPTH + " levels deep.");
    }
    List<Object> longer = new ArrayList<>(path);
    longer.add(segment);
    return new Place(owner, longer, innerType, field);
  }
}
