package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.Spelled;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Extends the {@link Canonical} equality of plain values to objects and value types. */
public final class Equality {
  private Equality() {}

  public static boolean same(@Nullable Object left, @Nullable Object right) {
    left = comparable(left);
    right = comparable(right);
    if (left == right) {
      return true;
    } else if (left == null || right == null) {
      return false;
    } else if (left instanceof Slotted object) {
      return left.getClass() == right.getClass() && sameFields(object, (Slotted) right);

    } else if (left instanceof List<?> list) {
      return right instanceof List<?> other && sameItems(list, other);
    } else if (left instanceof Map<?, ?> map) {
      return right instanceof Map<?, ?> other && sameEntries(map, other);
    }
    return Canonical.same(left, right);
  }

  /**
   * Whether two plain values are equal as the class at their place has them, so that {@code 2000m}
   * is {@code 2}.
   */
  public static boolean sameAt(SchemaCursor place, @Nullable Object left, @Nullable Object right) {
    if (Canonical.same(left, right)) {
      return true;
    } else if (!place.isDescribed() || place.isTop()) {
      return false;
    }
    Type type = Type.at(place);
    try {
      return same(
          PlainDecoder.KEEPING_NULLS.value(type, left, 0),
          PlainDecoder.KEEPING_NULLS.value(type, right, 0));
    } catch (Mismatch unreadable) {
      return false;
    }
  }

  public static int hash(@Nullable Object value) {
    value = comparable(value);
    int hash = 0;
    if (value instanceof Slotted object) {
      Shape shape = Slots.shape(object);
      for (int index = shape.constantCount; index < shape.fields.length; index++) {
        Object stored = Slots.stored(object, index);
        hash = 31 * hash + (stored == Slots.ABSENT ? 1 : hash(stored));
      }
      return hash + hash(Slots.unknown(object));
    } else if (value instanceof Number number) {
      // Adding zero turns -0.0 into 0.0.
      return Double.hashCode(number.doubleValue() + 0.0);
    } else if (value instanceof List<?> list) {
      for (Object item : FrozenList.storedItems(list)) {
        hash = 31 * hash + hash(item) + 1;
      }
      return hash;
    } else if (value instanceof Map<?, ?> map) {
      @Nullable Object[] entries = FrozenMap.storedEntries(map);
      for (int i = 0; i < entries.length; i += 2) {
        hash += FrozenMap.keyAt(entries, i).hashCode() ^ hash(entries[i + 1]);
      }
      return hash;
    }
    return Objects.hashCode(value);
  }

  private static @Nullable Object comparable(@Nullable Object value) {
    if (value instanceof Spelled spelled) {
      return spelled.value() instanceof Double ? spelled.number() : spelled.value();
    }
    return value;
  }

  /** A resource's constants do not count: a list item without them is the same object. */
  private static boolean sameFields(Slotted left, Slotted right) {
    Shape shape = Slots.shape(left);
    for (int index = shape.constantCount; index < shape.fields.length; index++) {
      if (!same(Slots.stored(left, index), Slots.stored(right, index))) {
        return false;
      }
    }
    return same(Slots.unknown(left), Slots.unknown(right));
  }

  private static boolean sameItems(List<?> left, List<?> right) {
    if (left.size() != right.size()) {
      return false;
    }
    @Nullable Object[] leftItems = FrozenList.storedItems(left);
    @Nullable Object[] rightItems = FrozenList.storedItems(right);
    for (int i = 0; i < leftItems.length; i++) {
      if (!same(leftItems[i], rightItems[i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean sameEntries(Map<?, ?> left, Map<?, ?> right) {
    @Nullable Object[] entries = FrozenMap.storedEntries(left);
    // A copy, because asking an object's view for a key that it lacks may log a warning.
    FrozenMap<?> other =
        right instanceof FrozenMap<?> frozen
            ? frozen
            : FrozenMap.wrap(FrozenMap.storedEntries(right));
    if (entries.length != other.stored.length) {
      return false;
    }
    for (int i = 0; i < entries.length; i += 2) {
      boolean inOrder = FrozenMap.keyAt(entries, i).equals(other.stored[i]);
      if (!same(entries[i + 1], inOrder ? other.stored[i + 1] : other.stored(entries[i]))) {
        return false;
      }
    }
    return true;
  }
}
