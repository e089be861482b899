package dev.kindsmith.internal.bind;

import dev.kindsmith.Bytes;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.FormattedText;
import dev.kindsmith.internal.value.Spelled;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Converts between stored values and the Java forms that a declaration gave them, such as a set of
 * dates, which is stored as a list of texts. What is given out is a read-only copy.
 */
public final class DeclaredValues {
  private DeclaredValues() {}

  /**
   * The field in its declared form; if it is absent its default, an empty collection or an error.
   */
  public static Object orFallback(Slotted object, int index) {
    Field field = Slots.shape(object).fields[index];
    Type type = field.type();
    Object value = Slots.value(object, index);
    if (value == null && type.has(Facet.DEFAULT_IF_ABSENT)) {
      value = Spelled.valueOf(defaultOf(field));
    } else if (value == null) {
      value =
          type.has(Facet.REQUIRED)
              ? Slots.<Object>required(object, index)
              : type.kind() == ValueKind.LIST ? List.of() : Map.of();
    }
    return Objects.requireNonNull(convert(type, value));
  }

  /** The field in its declared form, or null if it is absent. */
  public static @Nullable Object orNull(Slotted object, int index) {
    return convert(Slots.shape(object).fields[index].type(), Slots.value(object, index));
  }

  /** The position of the one member of a union that is set. */
  public static int chosenMember(Slotted union) {
    Shape shape = Slots.shape(union);
    List<Field> set =
        shape.fields().stream()
            .filter(member -> Slots.value(union, member.index()) != null)
            .toList();
    if (set.size() != 1) {
      List<String> present =
          Stream.concat(set.stream().map(Field::wireName), Slots.unknown(union).keySet().stream())
              .toList();
      throw new IllegalStateException(
          "%s must have exactly one of %s, but has %s."
              .formatted(
                  shape.name(),
                  shape.fields().stream().map(Field::wireName).toList(),
                  present.isEmpty() ? "none" : present));
    }
    return set.get(0).index();
  }

  /**
   * What an edit of a field starts from. That is the default where the accessor would give it,
   * since adding one item must not drop those that the field seemed to have.
   */
  static @Nullable Object beforeEdit(Draft draft, int index) {
    Object stored = draft.get(index);
    Field field = draft.shape().fields[index];
    return stored == Slots.ABSENT
            && field.type().has(Facet.DEFAULT_IF_ABSENT)
            && draft.shape().variant() != Variant.PATCH
        ? defaultOf(field)
        : stored;
  }

  private static @Nullable Object defaultOf(Field field) {
    if (field.storedDefault == null) {
      String json = Objects.requireNonNull(field.type().facets().get(Facet.DEFAULT));
      field.storedDefault = PlainDecoder.KEEPING_NULLS.value(field.type(), JsonText.read(json), 0);
    }
    return field.storedDefault;
  }

  /**
   * A value as an accessor gives it. A key that the map's enum lacks is stored, but cannot be
   * shown.
   */
  static @Nullable Object convert(Type type, @Nullable Object value) {
    if (value == null || !type.isConverted) {
      return value;
    } else if (value instanceof List<?> items) {
      List<@Nullable Object> converted = new ArrayList<>(items.size());
      items.forEach(item -> converted.add(convert(type.element(), item)));
      return type.form == JavaForm.SET
          ? Collections.unmodifiableSet(new LinkedHashSet<>(converted))
          : Collections.unmodifiableList(converted);
    } else if (value instanceof Map<?, ?> entries) {
      Map<Object, @Nullable Object> converted = new LinkedHashMap<>();
      entries.forEach(
          (text, entry) -> {
            Object key =
                type.hasEnumKeys()
                    ? type.enumTable().forText((String) text).known().orElse(null)
                    : text;
            if (key != null) {
              converted.put(key, convert(type.element(), entry));
            }
          });
      return Collections.unmodifiableMap(converted);
    }
    return FormattedText.parse(Objects.requireNonNull(type.form), (String) value);
  }

  /**
   * The items in an order that is the same in every run. A set that declares none is sorted, since
   * {@code Set.of} would otherwise change manifests and checksums for nothing.
   */
  public static Collection<?> inOrder(Collection<?> items) {
    if (!(items instanceof Set<?>) || items.spliterator().hasCharacteristics(Spliterator.ORDERED)) {
      return items;
    }
    return items.stream().sorted(DeclaredValues::compare).toList();
  }

  @SuppressWarnings("EnumOrdinal") // Only the order of the constants counts, as in an EnumSet.
  private static int compare(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Number first && right instanceof Number second) {
      return Canonical.decimal(first).compareTo(Canonical.decimal(second));
    } else if (left instanceof Enum<?> first && right instanceof Enum<?> second) {
      return Integer.compare(first.ordinal(), second.ordinal());
    }
    return sortKey(left).compareTo(sortKey(right));
  }

  private static String sortKey(@Nullable Object item) {
    return item instanceof byte[] data
        ? Bytes.of(data).toBase64()
        : item instanceof Bytes bytes ? bytes.toBase64() : String.valueOf(item);
  }

  /** The map with its enum's wire texts for keys. One that declares no order gets the enum's. */
  public static Map<?, ?> withTextKeys(Type type, Map<?, ?> map) {
    if (!type.hasEnumKeys() || map instanceof FrozenMap<?>) {
      return map;
    }
    Map<@Nullable Object, @Nullable Object> byText = new LinkedHashMap<>();
    inOrder(map.keySet()).forEach(key -> byText.put(type.enumTable().keyText(key), map.get(key)));
    return byText;
  }
}
