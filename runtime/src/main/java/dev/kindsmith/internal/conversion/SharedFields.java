package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies what two versions have in common: fields of one name and type, and unknown fields. */
final class SharedFields {
  private SharedFields() {}

  /** The object's shared fields. The result has parts of the object, and no apiVersion. */
  static Map<String, @Nullable Object> copy(
      SchemaCursor from, SchemaCursor to, Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    object.forEach(
        (name, value) -> {
          SchemaCursor source = from.declaredChild(name);
          SchemaCursor target = to.declaredChild(name);
          if (!source.isDescribed() && !target.isDescribed()) {
            copy.put(name, value);
          } else if (fits(source, target, value) && !(from.isTop() && name.equals("apiVersion"))) {
            copy.put(name, value(source, target, value));
          }
        });
    return copy;
  }

  private static @Nullable Object value(
      SchemaCursor from, SchemaCursor to, @Nullable Object value) {
    if (from.is(ValueKind.LIST) && value instanceof List<?> items) {
      List<@Nullable Object> copy = new ArrayList<>();
      for (Object item : items) {
        if (fits(from.item(), to.item(), item)) {
          copy.add(value(from.item(), to.item(), item));
        }
      }
      return copy;
    }
    boolean hasFields = from.is(ValueKind.STRUCT) || from.is(ValueKind.MAP);
    return hasFields && value instanceof Map<?, ?> ? copy(from, to, Trees.object(value)) : value;
  }

  /** An enum value that only the source's version lists has no place in the target. */
  private static boolean fits(SchemaCursor from, SchemaCursor to, @Nullable Object value) {
    if (!isSameType(from, to)) {
      return false;
    } else if (value == null) {
      return to.keepsNull() || !from.keepsNull();
    }
    return allows(to, value) || !allows(from, value);
  }

  private static boolean allows(SchemaCursor place, Object value) {
    return !place.has(Facet.ENUM) || place.facts().allowedTexts().contains(Canonical.text(value));
  }

  private static boolean isSameType(SchemaCursor from, SchemaCursor to) {
    SchemaCursor source = from.element();
    SchemaCursor target = to.element();
    if (source != null && target != null) {
      return from.kind() == to.kind() && isSameType(source, target);
    }
    return (isText(from) && isText(to))
        || (from.kind() == to.kind() && Objects.equals(kindOf(from), kindOf(to)));
  }

  private static boolean isText(SchemaCursor place) {
    return place.is(ValueKind.STRING) || place.is(ValueKind.ENUM);
  }

  /** A nested kind's class reads only its own apiVersion and kind. */
  private static @Nullable GroupVersionKind kindOf(SchemaCursor place) {
    ObjectType type = place.declaredType();
    return type != null && type.schema().isResource() ? type.schema().kind() : null;
  }
}
