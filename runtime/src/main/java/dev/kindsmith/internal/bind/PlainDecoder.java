package dev.kindsmith.internal.bind;

import dev.kindsmith.Bytes;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.MicroTime;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.FormattedText;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.PlainNumbers;
import dev.kindsmith.internal.value.Spelled;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds stored values from Java ones: plain JSON values, value types and generated objects. */
public final class PlainDecoder {
  /** For JSON-like input, where a null is data. */
  public static final PlainDecoder KEEPING_NULLS = new PlainDecoder(false);

  /**
   * For builders and constructors, where a null in a collection is a mistake. A collection that
   * comes from another generated object keeps its nulls, which are data there.
   */
  static final PlainDecoder REFUSING_NULLS = new PlainDecoder(true);

  private final boolean refusesNulls;

  private PlainDecoder(boolean refusesNulls) {
    this.refusesNulls = refusesNulls;
  }

  /** What {@code fromMap} does. */
  public static Slotted fromMap(Shape shape, Map<?, ?> map) {
    try {
      return KEEPING_NULLS.struct(shape, Objects.requireNonNull(map, "map"), 0);
    } catch (Mismatch mismatch) {
      throw mismatch.toException(shape.name());
    }
  }

  /** The object for a map keyed by wire name. Throws a {@link Mismatch}. */
  public Slotted struct(Shape shape, Map<?, ?> map, int depth) {
    int inner = Limits.deeper(depth);
    Draft draft = new Draft(shape);
    @Nullable Object[] entries = FrozenMap.orderedEntries(map);
    for (int i = 0; i < entries.length; i += 2) {
      String name = FrozenMap.keyAt(entries, i);
      Field field = shape.field(name);
      try {
        if (field == null) {
          draft.putUnknown(name, Plain.freeze(entries[i + 1], inner));
        } else {
          draft.set(field.index(), field.accept(value(field.type(), entries[i + 1], inner)));
        }
      } catch (Mismatch mismatch) {
        throw field == null ? mismatch.in(name) : field.enclosing(mismatch);
      }
    }
    return draft.build();
  }

  /** The stored form of one value. Throws a {@link Mismatch}. */
  public @Nullable Object value(Type type, @Nullable Object value, int depth) {
    if (value == null || isStoredForm(type, value)) {
      return value;
    } else if (value instanceof JsonValue json) {
      return value(type, json.toPlain(), depth);
    } else if (type.kind() == ValueKind.JSON) {
      return new JsonTree(Plain.freeze(value, depth));
    } else if (value instanceof String text) {
      return StoredScalars.fromText(type, text);
    } else if (value instanceof Number number) {
      return StoredScalars.fromNumber(type, PlainNumbers.of(number));
    } else if (value instanceof Spelled spelled) {
      return StoredScalars.fromNumber(type, spelled.number());
    }
    Object stored = composite(type, value, depth);
    if (stored == null) {
      String found = Mismatch.describe(value);
      throw value instanceof Boolean
          ? StoredScalars.wrongScalar(type, found)
          : StoredScalars.wrongType(type, found);
    }
    return stored;
  }

  private static boolean isStoredForm(Type type, Object value) {
    return switch (type.kind()) {
      case STRING -> value instanceof String && type.isPlainString;
      case INT -> value instanceof Integer;
      case LONG -> value instanceof Long;
      case BOOLEAN -> value instanceof Boolean;
      case INT_OR_STRING -> value instanceof IntOrString;
      case QUANTITY -> value instanceof Quantity;
      case TIME -> value instanceof Time;
      case MICRO_TIME -> value instanceof MicroTime;
      case DURATION -> value instanceof K8sDuration;
      case BYTES -> value instanceof Bytes;
      case JSON -> value instanceof JsonValue json && !json.isNull();
      case STRUCT, GENERIC_RESOURCE -> value.getClass() == type.shape().type();
      case DOUBLE, ENUM, LIST, MAP -> false;
    };
  }

  private @Nullable Object composite(Type type, Object value, int depth) {
    return switch (type.kind()) {
      case ENUM ->
          value instanceof OpenEnum<?> open
              ? type.enumTable().forText(open.text())
              : type.enumTable().forConstant(value);
      case STRING -> {
        String text = type.form == null ? null : FormattedText.format(type.form, value);
        yield text == null ? null : StoredScalars.fromText(type, text);
      }
      // Time.of would cut the fraction off, which a custom resource can hold.
      case TIME ->
          value instanceof Instant instant
              ? StoredScalars.fromText(type, instant.toString())
              : null;
      case BYTES -> value instanceof byte[] data ? Bytes.of(data) : null;
      case DURATION -> value instanceof Duration length ? StoredScalars.fromDuration(length) : null;
      case LIST ->
          value instanceof Collection<?> items
              ? list(type.element(), DeclaredValues.inOrder(items), depth)
              : null;
      case MAP ->
          value instanceof Map<?, ?> map
              ? map(type.element(), DeclaredValues.withTextKeys(type, map), depth)
              : null;
      case STRUCT, GENERIC_RESOURCE ->
          value instanceof Map<?, ?> map ? KEEPING_NULLS.struct(type.shape(), map, depth) : null;
      default -> null;
    };
  }

  private Object list(Type element, Collection<?> items, int depth) {
    int inner = Limits.deeper(depth);
    PlainDecoder decoder = items instanceof FrozenList<?> ? KEEPING_NULLS : this;
    @Nullable Object[] source = FrozenList.storedItems(items);
    @Nullable Object[] stored = new Object[source.length];
    for (int i = 0; i < source.length; i++) {
      try {
        stored[i] = decoder.part(element, source[i], inner);
      } catch (Mismatch mismatch) {
        throw mismatch.in(i);
      }
    }
    return FrozenList.wrap(stored);
  }

  private Object map(Type element, Map<?, ?> map, int depth) {
    int inner = Limits.deeper(depth);
    PlainDecoder decoder = map instanceof FrozenMap<?> ? KEEPING_NULLS : this;
    @Nullable Object[] stored = FrozenMap.orderedEntries(map).clone();
    for (int i = 0; i < stored.length; i += 2) {
      try {
        stored[i + 1] = decoder.part(element, stored[i + 1], inner);
      } catch (Mismatch mismatch) {
        throw mismatch.in(FrozenMap.keyAt(stored, i));
      }
    }
    return FrozenMap.wrap(stored);
  }

  /** The stored form of a list's item or a map's value. Throws a {@link Mismatch}. */
  @Nullable Object part(Type element, @Nullable Object value, int depth) {
    if (value == null && refusesNulls && !element.has(Facet.NULLABLE)) {
      throw Mismatch.ofNull();
    }
    return value(element, value, depth);
  }
}
