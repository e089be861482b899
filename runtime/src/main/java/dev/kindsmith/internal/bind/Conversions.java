package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns an object into another variant of its type, dropping the nulls that a server sent. */
public final class Conversions {
  private Conversions() {}

  /** What {@code toArgs} and {@code toPatch} do. */
  public static Slotted convert(Slotted source, Shape target) {
    try {
      return struct(source, target);
    } catch (Mismatch mismatch) {
      throw mismatch.toException(target.name());
    }
  }

  private static Slotted struct(Slotted source, Shape target) {
    Draft draft = new Draft(target);
    for (Field field : target.fields) {
      Object stored = Slots.stored(source, field.index());
      if (stored != Slots.ABSENT && target.field(field.wireName()) != null) {
        convertField(draft, field, stored, false);
      }
    }
    for (Map.Entry<String, @Nullable Object> entry : Slots.unknown(source).entrySet()) {
      // Args that were read from JSON keep a read-only field as an unknown one.
      Field field = target.field(entry.getKey());
      if (field != null) {
        convertField(draft, field, entry.getValue(), true);
      } else if (entry.getValue() != null) {
        draft.putUnknown(entry.getKey(), entry.getValue());
      }
    }
    return draft.build();
  }

  private static void convertField(
      Draft draft, Field field, @Nullable Object source, boolean isPlain) {
    try {
      Object stored = isPlain ? PlainDecoder.KEEPING_NULLS.value(field.type(), source, 0) : source;
      if (stored != null || field.type().has(Facet.NULLABLE)) {
        draft.set(field.index(), value(field.type(), stored));
      }
    } catch (Mismatch mismatch) {
      throw field.enclosing(mismatch);
    }
  }

  private static @Nullable Object value(Type type, @Nullable Object stored) {
    if (stored instanceof Slotted object) {
      return struct(object, type.shape());
    } else if (stored instanceof FrozenList<?> list) {
      return type.element().kind().isScalar() && !list.isPartial
          ? list
          : list(type.element(), list);
    } else if (stored instanceof FrozenMap<?> map) {
      return map(type.element(), map);
    }
    return stored;
  }

  private static Object list(Type element, FrozenList<?> list) {
    @Nullable Object[] items = new Object[list.size()];
    for (int i = 0; i < items.length; i++) {
      try {
        items[i] = value(element, list.stored[i]);
      } catch (Mismatch mismatch) {
        throw mismatch.in(i);
      }
    }
    return FrozenList.wrap(items);
  }

  private static Object map(Type element, FrozenMap<?> map) {
    List<@Nullable Object> entries = new ArrayList<>(map.stored.length);
    for (int i = 0; i < map.stored.length; i += 2) {
      try {
        if (map.stored[i + 1] != null || element.has(Facet.NULLABLE)) {
          entries.add(map.stored[i]);
          entries.add(value(element, map.stored[i + 1]));
        }
      } catch (Mismatch mismatch) {
        throw mismatch.in(FrozenMap.keyAt(map.stored, i));
      }
    }
    return FrozenMap.wrap(entries.toArray());
  }
}
