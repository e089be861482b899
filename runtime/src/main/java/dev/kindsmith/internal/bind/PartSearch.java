package dev.kindsmith.internal.bind;

import dev.kindsmith.Bytes;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.Spelled;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds or replaces the parts of one class, and enters only the places that can lead to it. */
@SuppressWarnings("ReferenceEquality") // What is the same instance has not changed.
public final class PartSearch {
  private static final Map<Class<?>, ValueKind> VALUE_TYPES =
      Map.of(
          Quantity.class,
          ValueKind.QUANTITY,
          Time.class,
          ValueKind.TIME,
          MicroTime.class,
          ValueKind.MICRO_TIME,
          K8sDuration.class,
          ValueKind.DURATION,
          IntOrString.class,
          ValueKind.INT_OR_STRING,
          Bytes.class,
          ValueKind.BYTES,
          JsonValue.class,
          ValueKind.JSON);

  /**
   * For each class that is sought, whether a place leads to it. Weak, so that no class loader is
   * kept.
   */
  private static final ClassValue<Map<SchemaCursor, Boolean>> LEADS =
      new ClassValue<>() {
        @Override
        protected Map<SchemaCursor, Boolean> computeValue(Class<?> type) {
          return Collections.synchronizedMap(new WeakHashMap<>());
        }
      };

  /** Told of each part. */
  public interface Finder {
    void found(ValuePath path, Object part, boolean isSensitive);
  }

  private final @Nullable ValueKind kind;
  private final @Nullable Shape sought;
  private final Map<SchemaCursor, Boolean> leads;
  private final @Nullable Finder finder;
  private final UnaryOperator<Object> change;

  private PartSearch(Class<?> type, @Nullable Finder finder, UnaryOperator<Object> change) {
    this.kind = VALUE_TYPES.get(type);
    this.sought = kind == null ? Shape.of(type) : null;
    this.leads = LEADS.get(type);
    this.finder = finder;
    this.change = change;
  }

  public static void find(Slotted object, Class<?> type, Finder finder) {
    new PartSearch(type, finder, UnaryOperator.identity()).run(object);
  }

  public static Object replace(Slotted object, Class<?> type, UnaryOperator<Object> change) {
    PartSearch search = new PartSearch(type, null, change);
    Shape shape = Slots.shape(object);
    Shape sought = search.sought;
    if (sought != null
        && !sought.schema().isGeneric()
        && (sought.variant() == Variant.PATCH) != (shape.variant() == Variant.PATCH)) {
      throw new IllegalArgumentException(
          "The parts of a "
              + shape.name()
              + " are not of the class "
              + sought.name()
              + ". Use "
              + sought.as(shape.variant()).name()
              + ".");
    }
    return search.run(object);
  }

  private Object run(Slotted object) {
    try {
      return Objects.requireNonNull(
          visit(Slots.shape(object).cursor(), object, ValuePath.TOP, false));
    } catch (Mismatch mismatch) {
      throw mismatch.toException(Slots.shape(object).name());
    }
  }

  private boolean isSought(SchemaCursor place) {
    return sought == null
        ? place.kind() == kind
        : sought.as(Variant.OUTPUT).equals(place.declaredType());
  }

  private @Nullable Object visit(
      SchemaCursor place, @Nullable Object stored, ValuePath path, boolean inSensitive) {
    if (stored == null
        || stored == Slots.ABSENT
        || !leads.computeIfAbsent(place, start -> start.reaches(this::isSought))) {
      return stored;
    }
    boolean isSensitive = inSensitive || place.has(Facet.SENSITIVE);
    if (finder != null && isSought(place)) {
      finder.found(path, given(stored), isSensitive);
    }
    Object inner = inside(place, stored, path, isSensitive);
    if (finder != null || !isSought(place)) {
      return inner;
    }
    Object part = given(inner);
    Object result = change.apply(part);
    return result == part
        ? inner
        : inner instanceof Slotted old ? converted((Slotted) result, Slots.shape(old)) : result;
  }

  /** The stored part as the class that was asked for. */
  private Object given(Object stored) {
    return sought == null
        ? Objects.requireNonNull(Spelled.valueOf(stored))
        : converted((Slotted) stored, sought);
  }

  private static Slotted converted(Slotted part, Shape target) {
    return part.getClass() == target.type() ? part : Conversions.convert(part, target);
  }

  private Object inside(SchemaCursor place, Object stored, ValuePath path, boolean isSensitive) {
    if (stored instanceof Slotted object) {
      Draft draft = null;
      for (Field field : Slots.shape(object).fields) {
        Object old = Slots.stored(object, field.index());
        Object now =
            visit(
                place.declaredChild(field.wireName()),
                old,
                path.then(field.wireName()),
                isSensitive);
        if (now != old) {
          draft = draft == null ? new Draft(object) : draft;
          draft.set(field.index(), now);
        }
      }
      return draft == null ? object : draft.build();
    }
    boolean isMap = stored instanceof FrozenMap<?>;
    SchemaCursor element = place.element();
    if (element == null) {
      return stored;
    }
    @Nullable Object[] old =
        isMap ? ((FrozenMap<?>) stored).stored : ((FrozenList<?>) stored).stored;
    @Nullable Object[] now = old;
    for (int i = isMap ? 1 : 0; i < old.length; i += isMap ? 2 : 1) {
      Object item =
          visit(
              element,
              old[i],
              path.then(isMap ? FrozenMap.keyAt(old, i - 1) : (Object) i),
              isSensitive);
      if (item != old[i]) {
        now = now == old ? old.clone() : now;
        now[i] = item;
      }
    }
    return now == old
        ? stored
        : isMap
            ? FrozenMap.wrap(now, ((FrozenMap<?>) stored).isPartial)
            : FrozenList.wrap(now, ((FrozenList<?>) stored).isPartial);
  }
}
