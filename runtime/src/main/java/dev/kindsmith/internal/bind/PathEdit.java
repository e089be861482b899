package dev.kindsmith.internal.bind;

import dev.kindsmith.JsonValue;
import dev.kindsmith.common.admit.UnknownFields;
import dev.kindsmith.common.schema.ItemIdentity;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.ItemKey;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads or sets the value at a path. It copies only the objects on the way. */
public final class PathEdit {
  private final List<Object> steps;
  private final @Nullable Object value;

  private PathEdit(List<Object> steps, @Nullable Object value) {
    this.steps = steps;
    this.value = value;
  }

  /** The value, or null if it is absent. */
  public static @Nullable JsonValue get(Slotted object, ValuePath path) {
    try {
      Object found = follow(object, path);
      return found == Slots.ABSENT ? null : JsonValue.of(found);
    } catch (Mismatch mismatch) {
      throw mismatch.toException(Slots.shape(object).name());
    }
  }

  /** A null value takes the old one out. */
  public static Object with(Slotted object, ValuePath path, @Nullable Object value) {
    try {
      if (path.isEmpty() || path.size() > Limits.DEPTH) {
        throw new Mismatch("a path to set needs from 1 to " + Limits.DEPTH + " steps");
      }
      if (follow(object, path) == Slots.ABSENT && value == null) {
        return object;
      }
      return new PathEdit(path.steps(), value).inObject(object, Slots.shape(object).cursor(), 0);
    } catch (Mismatch mismatch) {
      throw mismatch.toException(Slots.shape(object).name());
    }
  }

  /**
   * The plain value or {@link Slots#ABSENT}. Every step is checked, also past the last that exists.
   */
  private static @Nullable Object follow(Slotted object, ValuePath path) {
    SchemaCursor place = Slots.shape(object).cursor();
    Object found = Plain.asMap(object);
    ValuePath at = ValuePath.TOP;
    for (Object step : path.steps()) {
      at = at.then(step);
      if (found instanceof List<?> items) {
        int index = indexIn(items, step, place);
        found = index < 0 ? Slots.ABSENT : items.get(index);
      } else {
        // A copy, since asking an object's view for a key that it lacks may log a warning.
        found =
            (found instanceof StructView ? new HashMap<>(Trees.object(found)) : Trees.object(found))
                .getOrDefault(step.toString(), Slots.ABSENT);
        found = step instanceof String ? found : Slots.ABSENT;
      }
      String problem = found == Slots.ABSENT ? problemWith(step, place) : null;
      if (problem != null) {
        throw new Mismatch(problem).below(at);
      }
      place = place.declaredAt(step);
    }
    return found;
  }

  private static @Nullable String problemWith(Object step, SchemaCursor place) {
    if (!place.isDescribed() || place.is(ValueKind.JSON)) {
      return null;
    } else if (place.is(ValueKind.LIST)) {
      if (step instanceof ItemKey key && place.item().declaredType() != null) {
        return key.values().keySet().stream()
            .map(name -> problemWith(name, place.item()))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
      }
      return step instanceof String
          ? "this is a list, so an index or a key such as [name=app] must come first"
          : null;
    } else if (!(step instanceof String)) {
      return "this is not a list";
    } else if (place.declaredType() == null) {
      return place.is(ValueKind.MAP)
          ? null
          : "this value has no fields; write a key that has dots as [\"a.b\"]";
    }
    String name = (String) step;
    return place.declaredFields().containsKey(name) || place.keepsUnknown()
        ? null
        : UnknownFields.describe(name, List.copyOf(place.declaredFields().keySet()));
  }

  /** A key that an item leaves to its default matches too, as a port's protocol does. */
  private static int indexIn(List<?> plainItems, Object step, SchemaCursor list) {
    if (!(step instanceof ItemKey key) || key.values().containsKey("")) {
      return ValuePath.indexIn(plainItems, step);
    }
    return ValuePath.indexIn(
        plainItems.stream()
            .map(item -> ItemIdentity.key(item, key.values().keySet(), list.item()))
            .toList(),
        step);
  }

  /**
   * The new stored value for a place, which the first so many steps lead to. With no type, it is
   * plain.
   */
  private @Nullable Object edited(
      @Nullable Object old, @Nullable Type type, SchemaCursor place, int taken) {
    if (taken == steps.size()) {
      return value == null ? Slots.ABSENT : bound(value, type, place, taken);
    } else if (type != null && type.kind() == ValueKind.JSON) {
      return new JsonTree(
          edited(old instanceof JsonValue json ? json.toPlain() : null, null, place, taken));
    } else if (type != null && !type.kind().isCollection()) {
      return inObject(old instanceof Slotted object ? object : type.shape().blank(), place, taken);
    }
    boolean isKey = steps.get(taken) instanceof String;
    if (old != null
        && old != Slots.ABSENT
        && !(isKey ? old instanceof FrozenMap<?> : old instanceof FrozenList<?>)) {
      throw new Mismatch(
          "the path needs "
              + (isKey ? "an object" : "an array")
              + " here, but found "
              + Mismatch.describe(old));
    }
    Type element = type == null ? null : type.element();
    boolean startsPartial = type != null && type.isInPatch() && old == Slots.ABSENT;
    return isKey
        ? inMap(
            old instanceof FrozenMap<?> map ? map : FrozenMap.wrap(Slots.NONE, startsPartial),
            element,
            place,
            taken)
        : inList(
            old instanceof FrozenList<?> list ? list : FrozenList.wrap(Slots.NONE, startsPartial),
            element,
            place,
            taken);
  }

  private static @Nullable Object bound(
      Object given, @Nullable Type type, SchemaCursor place, int depth) {
    if (type == null) {
      return Plain.freeze(given, depth);
    }
    Object usable =
        given instanceof JsonValue json && type.kind() != ValueKind.JSON ? json.toPlain() : given;
    if (usable instanceof Slotted part
        && type.kind() == ValueKind.STRUCT
        && part.getClass() != type.shape().type()
        && Slots.shape(part).as(Variant.OUTPUT).equals(place.declaredType())) {
      usable = Conversions.convert(part, type.shape());
    }
    Object stored = PlainDecoder.KEEPING_NULLS.value(type, usable, depth);
    // A generated object's unknown fields are data, but in a map they are likely misspelt.
    if (usable != null) {
      UnknownFields.find(
          place,
          usable,
          (path, problem) -> {
            throw new Mismatch(problem).below(path);
          });
    }
    return stored;
  }

  private Slotted inObject(Slotted object, SchemaCursor place, int taken) {
    Shape shape = Slots.shape(object);
    String name = (String) steps.get(taken);
    Field field = shape.field(name);
    if (field == null) {
      if (place.declaredFields().containsKey(name) && !Slots.unknown(object).containsKey(name)) {
        throw new Mismatch("only a server sets this, so Args do not have it").in(name);
      }
      return withUnknown(object, inMap(Slots.overflow(object).unknown(), null, place, taken));
    }
    Draft draft = new Draft(object);
    try {
      Object now =
          edited(
              Slots.stored(object, field.index()),
              field.type(),
              place.declaredChild(name),
              taken + 1);
      draft.set(field.index(), now == Slots.ABSENT ? now : field.accept(now));
    } catch (Mismatch mismatch) {
      throw field.enclosing(mismatch);
    }
    return draft.build();
  }

  private static Slotted withUnknown(Slotted object, FrozenMap<?> unknown) {
    Draft draft = new Draft(Slots.shape(object));
    for (Field field : Slots.shape(object).fields) {
      draft.set(field.index(), Slots.stored(object, field.index()));
    }
    unknown.forEach(draft::putUnknown);
    return draft.build();
  }

  private FrozenMap<?> inMap(
      FrozenMap<?> map, @Nullable Type element, SchemaCursor place, int taken) {
    String key = (String) steps.get(taken);
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < map.stored.length; i += 2) {
      entries.put(FrozenMap.keyAt(map.stored, i), map.stored[i + 1]);
    }
    try {
      entries.put(key, edited(map.stored(key), element, place.declaredChild(key), taken + 1));
    } catch (Mismatch mismatch) {
      throw mismatch.in(key);
    }
    entries.remove(key, Slots.ABSENT);
    return FrozenMap.wrap(FrozenMap.storedEntries(entries), map.isPartial);
  }

  private Object inList(FrozenList<?> list, @Nullable Type element, SchemaCursor place, int taken) {
    Object step = steps.get(taken);
    int found = indexIn(Trees.array(Plain.view(list)), step, place);
    if (found < 0 && step instanceof Integer index && index > list.size()) {
      throw new Mismatch("the list has only " + list.size() + " items").in(index);
    }
    List<@Nullable Object> items = new ArrayList<>(Arrays.asList(list.stored));
    int position = found < 0 ? items.size() : found;
    try {
      if (found < 0) {
        items.add(
            step instanceof ItemKey key
                ? newItem(key, element, place.item(), taken + 1)
                : edited(Slots.ABSENT, element, place.item(), taken + 1));
      } else {
        items.set(found, edited(items.get(found), element, place.item(), taken + 1));
      }
    } catch (Mismatch mismatch) {
      throw mismatch.in(position);
    }
    items.removeIf(item -> item == Slots.ABSENT);
    return FrozenList.wrap(items.toArray(), list.isPartial);
  }

  /**
   * Made as an output first, since Args would lack required fields until both the keys and the
   * value are in.
   */
  private @Nullable Object newItem(
      ItemKey key, @Nullable Type element, SchemaCursor place, int taken) {
    if (taken == steps.size()) {
      return edited(null, element, place, taken);
    }
    Map<String, Object> keys = new LinkedHashMap<>();
    key.values()
        .forEach(
            (name, text) -> {
              SchemaCursor field = place.declaredChild(name);
              boolean isLiteral =
                  field.is(ValueKind.BOOLEAN)
                      ? text.matches("true|false")
                      : (field.is(ValueKind.INT)
                              || field.is(ValueKind.LONG)
                              || field.is(ValueKind.INT_OR_STRING))
                          && text.matches("0|-?[1-9]\\d{0,17}");
              keys.put(name, isLiteral ? Objects.requireNonNull(JsonText.read(text)) : text);
            });
    if (element == null) {
      return edited(Plain.freeze(keys, taken), null, place, taken);
    }
    if (element.isInPatch()) {
      // A Patch has no required fields, and its lists must stay partial.
      return edited(PlainDecoder.KEEPING_NULLS.value(element, keys, taken), element, place, taken);
    }
    Type output = Type.at(place);
    Object item =
        edited(PlainDecoder.KEEPING_NULLS.value(output, keys, taken), output, place, taken);
    return PlainDecoder.KEEPING_NULLS.value(element, Plain.view(item), taken);
  }
}
