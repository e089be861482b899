package dev.kindsmith.internal.bind;

import dev.kindsmith.GenericResource;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Spelled;
import org.jspecify.annotations.Nullable;

/** Writes {@code toString} text, without sensitive values. */
public final class Printer {
  private static final String HIDDEN = "<hidden>";

  /** kubectl copies the whole object here, a Secret's data included. */
  private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

  private final StringBuilder text = new StringBuilder();

  private Printer() {}

  public static String print(Slotted object) {
    Printer printer = new Printer();
    printer.struct(object);
    return printer.text.toString();
  }

  static String print(Field field, @Nullable Object stored) {
    Printer printer = new Printer();
    printer.value(field.isSensitive() && stored != null ? HIDDEN : stored);
    return printer.text.toString();
  }

  private void struct(Slotted object) {
    Shape shape = Slots.shape(object);
    text.append(shape.name()).append('{');
    int start = text.length();
    // Unknown fields may be sensitive: a Secret read as a generic resource has nothing else.
    boolean hidesUnknown = object instanceof GenericResource;
    for (int index = shape.constantCount; index < shape.fields.length; index++) {
      Field field = shape.fields[index];
      Object stored = Slots.stored(object, index);
      hidesUnknown |= field.isSensitive();
      if (stored != Slots.ABSENT) {
        entry(start, field.javaName(), stored, field.isSensitive());
      }
    }
    entries(start, Slots.overflow(object).unknown(), hidesUnknown);
    text.append('}');
  }

  private void entries(int start, FrozenMap<?> map, boolean hidden) {
    for (int i = 0; i < map.stored.length; i += 2) {
      String key = FrozenMap.keyAt(map.stored, i);
      entry(start, key, map.stored[i + 1], hidden || key.equals(LAST_APPLIED));
    }
  }

  private void entry(int start, String name, @Nullable Object stored, boolean hidden) {
    text.append(text.length() > start ? ", " : "").append(name).append('=');
    value(hidden && stored != null ? HIDDEN : stored);
  }

  private void value(@Nullable Object stored) {
    if (stored instanceof Slotted object) {
      struct(object);
    } else if (stored instanceof FrozenMap<?> map) {
      text.append('{');
      entries(text.length(), map, false);
      text.append('}');
    } else if (stored instanceof FrozenList<?> list) {
      text.append('[');
      for (int i = 0; i < list.stored.length; i++) {
        text.append(i > 0 ? ", " : "");
        value(list.stored[i]);
      }
      text.append(']');
    } else {
      text.append(stored instanceof Spelled spelled ? spelled.number() : stored);
    }
  }
}
