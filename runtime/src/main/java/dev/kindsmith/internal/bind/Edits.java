package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.InitialSlots;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What builders and constructors do to a {@link Draft}. Here a null means "leave it unset". */
public final class Edits {
  private Edits() {}

  /**
   * The contents for a public constructor's arguments, which follow the variant's fields in order.
   */
  public static InitialSlots construct(Shape shape, @Nullable Object[] arguments) {
    Draft draft = new Draft(shape.blank());
    int next = 0;
    for (int index = shape.constantCount; index < shape.fields.length; index++) {
      if (shape.field(shape.fields[index].wireName()) != null) {
        set(draft, index, arguments[next++]);
      }
    }
    return InitialSlots.copying(Assembly.build(draft));
  }

  public static void set(Draft draft, int index, @Nullable Object value) {
    Type type = draft.shape().fields[index].type();
    draft.set(index, value == null ? Slots.ABSENT : bind(draft, index, type, value));
    ListEdits.forgetDeletions(draft, index);
  }

  /** Makes a patch remove a field. */
  public static void erase(Draft draft, int index) {
    draft.set(index, null);
    ListEdits.forgetDeletions(draft, index);
  }

  public static void put(Draft draft, int index, String key, @Nullable Object value) {
    Objects.requireNonNull(key, "key");
    if (value != null) {
      putStored(draft, index, key, bind(draft, index, elementType(draft, index), value));
    } else if (isSet(draft, index)) {
      draft.set(index, map(draft, index).with(map -> map.remove(key)));
    }
  }

  /** In a patch, records the key's removal; elsewhere, takes the key out. */
  public static void removeKey(Draft draft, int index, String key) {
    if (draft.shape().variant() != Variant.PATCH) {
      put(draft, index, key, null);
    } else if (draft.get(index) != null) {
      putStored(draft, index, Objects.requireNonNull(key, "key"), null);
    }
  }

  /** The editor, here and elsewhere, is given a draft of its own and returns one that is ours. */
  public static void edit(Draft draft, int index, UnaryOperator<Draft> editor) {
    draft.set(index, editor.apply(open(draft.get(index), draft.shape().fields[index].type())));
  }

  public static void editEntry(Draft draft, int index, String key, UnaryOperator<Draft> editor) {
    Object current = map(draft, index).contents().get(Objects.requireNonNull(key, "key"));
    putStored(draft, index, key, editor.apply(open(current, elementType(draft, index))));
  }

  /** A new draft of a nested object, which is blank if there is none yet. */
  static Draft open(@Nullable Object current, Type type) {
    if (current instanceof Draft edited) {
      return edited.copy();
    }
    return new Draft(current instanceof Slotted object ? object : type.shape().blank());
  }

  static boolean isSet(Draft draft, int index) {
    return draft.get(index) != null && draft.get(index) != Slots.ABSENT;
  }

  private static void putStored(Draft draft, int index, String key, @Nullable Object stored) {
    draft.set(index, map(draft, index).with(map -> map.put(key, stored)));
  }

  @SuppressWarnings("unchecked") // Only this method starts the revisions of a map.
  private static CollectionRevision<Map<String, @Nullable Object>> map(Draft draft, int index) {
    Object current = draft.get(index);
    if (current instanceof CollectionRevision<?> open) {
      return (CollectionRevision<Map<String, @Nullable Object>>) open;
    }
    @Nullable Object[] entries = current instanceof FrozenMap<?> map ? map.stored : Slots.NONE;
    return new CollectionRevision<>(
        () -> {
          Map<String, @Nullable Object> copy = new LinkedHashMap<>();
          for (int i = 0; i < entries.length; i += 2) {
            copy.put(FrozenMap.keyAt(entries, i), entries[i + 1]);
          }
          return copy;
        });
  }

  static Type elementType(Draft draft, int index) {
    return draft.shape().fields[index].type().element();
  }

  static @Nullable Object bind(Draft draft, int index, Type type, Object value) {
    try {
      return PlainDecoder.SKIPPING_NULLS.value(type, value, 0);
    } catch (Mismatch mismatch) {
      throw draft.shape().fields[index].enclosing(mismatch).toException(draft.shape().name());
    }
  }
}
