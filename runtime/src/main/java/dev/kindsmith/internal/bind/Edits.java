package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.InitialSlots;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.spi.Struct;
import dev.kindsmith.spi.StructBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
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
    return InitialSlots.copying(build(draft));
  }

  public static Slotted build(Draft draft) {
    try {
      return draft.build();
    } catch (Mismatch mismatch) {
      throw mismatch.toException(draft.shape().name());
    }
  }

  public static void set(Draft draft, int index, @Nullable Object value) {
    Type type = draft.shape().fields[index].type();
    draft.set(index, value == null ? Slots.ABSENT : bind(draft, index, type, value));
  }

  public static void add(Draft draft, int index, @Nullable Object item) {
    if (item != null) {
      Object stored = bind(draft, index, elementType(draft, index), item);
      draft.growList(index).add(stored);
    }
  }

  public static void put(Draft draft, int index, String key, @Nullable Object value) {
    Objects.requireNonNull(key, "key");
    if (value != null) {
      Object stored = bind(draft, index, elementType(draft, index), value);
      draft.growMap(index).put(key, stored);
    } else if (draft.get(index) instanceof Map<?, ?>) {
      draft.growMap(index).remove(key);
    }
  }

  /** In a patch, records the key's removal; elsewhere, takes the key out. */
  public static void removeKey(Draft draft, int index, String key) {
    if (draft.shape().variant() != Variant.PATCH) {
      put(draft, index, key, null);
    } else if (draft.get(index) != null) {
      draft.growMap(index).put(Objects.requireNonNull(key, "key"), null);
    }
  }

  public static void edit(Draft draft, int index, Consumer<?> edit) {
    draft.set(index, edited(draft.get(index), draft.shape().fields[index].type(), edit));
  }

  public static void editItem(Draft draft, int index, int position, Consumer<?> edit) {
    Objects.checkIndex(position, draft.get(index) instanceof List<?> list ? list.size() : 0);
    List<@Nullable Object> items = draft.growList(index);
    items.set(position, edited(items.get(position), elementType(draft, index), edit));
  }

  public static void editEntry(Draft draft, int index, String key, Consumer<?> edit) {
    Object current = draft.get(index) instanceof Map<?, ?> map ? map.get(key) : null;
    put(draft, index, key, edited(current, elementType(draft, index), edit));
  }

  @SuppressWarnings("unchecked") // The generated signature names this builder.
  private static Object edited(@Nullable Object current, Type type, Consumer<?> edit) {
    Object builder =
        (current instanceof Struct struct ? struct : (Struct) type.shape().blank()).toBuilder();
    ((Consumer<Object>) edit).accept(builder);
    return ((StructBuilder<?, ?>) builder).build();
  }

  private static Type elementType(Draft draft, int index) {
    return draft.shape().fields[index].type().element();
  }

  private static @Nullable Object bind(Draft draft, int index, Type type, Object value) {
    try {
      return PlainDecoder.SKIPPING_NULLS.value(type, value, 0);
    } catch (Mismatch mismatch) {
      throw draft.shape().fields[index].enclosing(mismatch).toException(draft.shape().name());
    }
  }
}
