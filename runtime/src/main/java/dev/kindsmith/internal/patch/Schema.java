package dev.kindsmith.internal.patch;

import dev.kindsmith.GenericResource;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.Equality;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a generated type says about one place in a JSON tree, which may be nothing. */
public final class Schema {
  /** Inside a field that the type does not have. */
  static final Schema UNKNOWN = new Schema(null, null);

  /** Inside free-form JSON, where a null is data. */
  public static final Schema FREE_FORM = new Schema(null, null);

  private final @Nullable Type type;
  private final @Nullable Shape root;

  private Schema(@Nullable Type type, @Nullable Shape root) {
    this.type = type;
    this.root = root;
  }

  /** The top of a generated class, with its read-only fields even if it is an Args class. */
  public static Schema of(Shape shape) {
    return new Schema(null, shape.as(Variant.OUTPUT));
  }

  /** The place of a struct's field or a map's value. */
  public Schema child(String name) {
    Shape shape = shape();
    Field field = shape == null ? null : shape.field(name);
    if (field != null) {
      return new Schema(field.type(), null);
    }
    return type != null && is(ValueKind.MAP) ? new Schema(type.element(), null) : undescribed();
  }

  /** The place of a list's items. */
  public Schema item() {
    return type != null && is(ValueKind.LIST) ? new Schema(type.element(), null) : undescribed();
  }

  private Schema undescribed() {
    Shape shape = shape();
    // A generic resource may be a Pod, whose nulls mean nothing.
    boolean isGeneric = shape != null && shape.type() == GenericResource.class;
    return isFreeForm() || (has(Facet.PRESERVE_UNKNOWN) && !isGeneric) ? FREE_FORM : UNKNOWN;
  }

  @Nullable Shape shape() {
    return type != null && (is(ValueKind.STRUCT) || is(ValueKind.GENERIC_RESOURCE))
        ? type.shape()
        : root;
  }

  public boolean is(ValueKind kind) {
    return type != null ? type.kind() == kind : root != null && kind == ValueKind.STRUCT;
  }

  /** Whether the field is an object's own metadata, which is built in even for a custom kind. */
  public boolean isMetadata(String field) {
    return root != null && field.equals("metadata");
  }

  boolean isFreeForm() {
    return this == FREE_FORM || is(ValueKind.JSON);
  }

  /** Whether the field, or the struct in it, has the facet. */
  public boolean has(Facet facet) {
    Shape shape = shape();
    return (type != null && type.has(facet))
        || (shape != null && shape.schema().facets().has(facet));
  }

  public List<String> all(Facet facet) {
    return type == null ? List.of() : type.facets().all(facet);
  }

  /** The field by which a strategic merge patch matches items, or null if it goes by value. */
  @Nullable String mergeKey() {
    String key = type == null ? null : type.facets().get(Facet.MERGE_KEY);
    return key == null || key.isEmpty() ? null : key;
  }

  /** Whether a null here is a value, rather than another way to say that there is none. */
  public boolean keepsNull() {
    return this == FREE_FORM || has(Facet.NULLABLE);
  }

  /** Equality as generated classes have it, so that {@code 2000m} is {@code 2}. */
  public boolean same(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Map<?, ?> && right instanceof Map<?, ?> other) {
      Map<String, @Nullable Object> object = Trees.object(left);
      if (!object.keySet().equals(other.keySet())) {
        return false;
      }
      for (Map.Entry<String, @Nullable Object> entry : object.entrySet()) {
        if (!child(entry.getKey()).same(entry.getValue(), other.get(entry.getKey()))) {
          return false;
        }
      }
      return true;
    } else if (left instanceof List<?> list && right instanceof List<?> other) {
      Schema item = item();
      boolean same = list.size() == other.size();
      for (int i = 0; same && i < list.size(); i++) {
        same = item.same(list.get(i), other.get(i));
      }
      return same;
    }
    return Equality.same(left, right) || sameScalar(left, right);
  }

  private boolean sameScalar(@Nullable Object left, @Nullable Object right) {
    if (type == null || !type.kind().isScalar()) {
      return false;
    }
    PlainDecoder decoder = PlainDecoder.KEEPING_NULLS;
    try {
      return Equality.same(decoder.value(type, left, 0), decoder.value(type, right, 0));
    } catch (Mismatch unreadable) {
      return false;
    }
  }
}
