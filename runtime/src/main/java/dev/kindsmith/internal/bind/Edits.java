package dev.kindsmith.internal.bind;

import dev.kindsmith.common.admit.Unions;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.InitialSlots;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What builders and constructors do to a {@link Draft}. A null for a whole field leaves it unset.
 */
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
        draft.set(index, bind(draft, index, arguments[next++]));
      }
    }
    return InitialSlots.copying(Assembly.build(draft));
  }

  public static void set(Draft draft, int index, @Nullable Object value) {
    store(draft, index, bind(draft, index, value));
    ListEdits.forgetDeletions(draft, index);
  }

  /** Gives a field its stored value, and drops the members of a union that this one displaces. */
  static void store(Draft draft, int index, @Nullable Object stored) {
    if (stored != null && stored != Slots.ABSENT && !draft.unions().isEmpty()) {
      dropRivals(draft, draft.shape().fields[index], stored);
    }
    draft.set(index, stored);
  }

  private static void dropRivals(Draft draft, Field member, Object stored) {
    Shape shape = draft.shape();
    List<String> present = new ArrayList<>(draft.unknownNames());
    for (Field field : shape.fields) {
      if (isSet(draft, field.index())) {
        present.add(field.wireName());
      }
    }
    Field type = shape.field(Unions.DISCRIMINATOR);
    Object oldType =
        type != null && isSet(draft, type.index())
            ? DeclaredValues.beforeEdit(draft, type.index())
            : null;
    for (String name :
        draft.unions().displacedBy(Map.of(member.wireName(), stored), present, oldType)) {
      Field rival = shape.field(name);
      if (rival == null) {
        draft.removeUnknown(name);
      } else {
        set(draft, rival.index(), null);
      }
    }
  }

  /** Makes a patch remove a field. */
  public static void erase(Draft draft, int index) {
    draft.set(index, null);
    ListEdits.forgetDeletions(draft, index);
  }

  public static void put(Draft draft, int index, String key, @Nullable Object value) {
    putStored(draft, index, key, bindPart(draft, index, requireKey(draft, index, key), value));
  }

  /** In a patch, records the key's removal; elsewhere, takes the key out. */
  public static void removeKey(Draft draft, int index, String key) {
    requireKey(draft, index, key);
    boolean isPatch = draft.shape().variant() == Variant.PATCH;
    if (isPatch ? draft.get(index) != null : isSet(draft, index)) {
      draft.set(
          index,
          map(draft, index).with(isPatch ? map -> map.put(key, null) : map -> map.remove(key)));
    }
  }

  /** The wire text of a key of a map whose keys are an enum's. */
  public static String keyText(Draft draft, int index, Enum<?> key) {
    return String.valueOf(
        draft.shape().fields[index].type().enumTable().keyText(requireKey(draft, index, key)));
  }

  private static <K> K requireKey(Draft draft, int index, K key) {
    return Objects.requireNonNull(
        key, () -> "A key of " + draft.shape().fields[index].javaName() + " cannot be null.");
  }

  /**
   * Edits a nested object. Every editor gets a copy of the draft and returns another, so that a
   * builder which the user's function keeps cannot change this one later.
   */
  public static void edit(Draft draft, int index, UnaryOperator<Draft> editor) {
    store(draft, index, editor.apply(open(draft, index, DeclaredValues.beforeEdit(draft, index))));
  }

  public static void editEntry(Draft draft, int index, String key, UnaryOperator<Draft> editor) {
    Object current = map(draft, index).contents().get(requireKey(draft, index, key));
    putStored(draft, index, key, editor.apply(open(draft, index, current)));
  }

  /** A new draft of an object in a field, which is blank if there is none yet. */
  static Draft open(Draft parent, int index, @Nullable Object current) {
    if (current instanceof Draft edited) {
      return edited.copy();
    }
    Type type = parent.shape().fields[index].type();
    Shape shape = (type.kind().isCollection() ? type.element() : type).shape();
    return new Draft(current instanceof Slotted object ? object : shape.blank())
        .within(parent, index);
  }

  /** Whether an edit of the field's list or map starts, or goes on with, a partial one. */
  static boolean isPartial(Draft draft, int index) {
    Object current = draft.get(index);
    return current == Slots.ABSENT
        ? draft.shape().variant() == Variant.PATCH
        : (current instanceof FrozenList<?> list && list.isPartial)
            || (current instanceof FrozenMap<?> map && map.isPartial);
  }

  static boolean isSet(Draft draft, int index) {
    Object current = DeclaredValues.beforeEdit(draft, index);
    return current != null && current != Slots.ABSENT;
  }

  private static void putStored(Draft draft, int index, String key, @Nullable Object stored) {
    store(draft, index, map(draft, index).with(map -> map.put(key, stored)));
  }

  @SuppressWarnings("unchecked") // Only this method starts the revisions of a map.
  private static CollectionRevision<Map<String, @Nullable Object>> map(Draft draft, int index) {
    Object current = DeclaredValues.beforeEdit(draft, index);
    if (current instanceof CollectionRevision<?> open) {
      return (CollectionRevision<Map<String, @Nullable Object>>) open;
    }
    @Nullable Object[] entries = current instanceof FrozenMap<?> map ? map.stored : Slots.NONE;
    return new CollectionRevision<>(
        isPartial(draft, index),
        () -> {
          Map<String, @Nullable Object> copy = new LinkedHashMap<>();
          for (int i = 0; i < entries.length; i += 2) {
            copy.put(FrozenMap.keyAt(entries, i), entries[i + 1]);
          }
          return copy;
        });
  }

  private static @Nullable Object bind(Draft draft, int index, @Nullable Object value) {
    Field field = draft.shape().fields[index];
    try {
      return value == null
          ? Slots.ABSENT
          : PlainDecoder.REFUSING_NULLS.value(field.type(), value, 0);
    } catch (Mismatch mismatch) {
      throw field.enclosing(mismatch).toException(draft.shape().name());
    }
  }

  /** The stored form of a list's item; or, given its key, of a map's value. */
  static @Nullable Object bindPart(
      Draft draft, int index, @Nullable String key, @Nullable Object value) {
    Field field = draft.shape().fields[index];
    try {
      return PlainDecoder.REFUSING_NULLS.part(field.type().element(), value, 0);
    } catch (Mismatch mismatch) {
      throw field
          .enclosing(key == null ? mismatch : mismatch.in(key))
          .toException(draft.shape().name());
    }
  }
}
