package dev.kindsmith.internal.bind;

import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Secrecy;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Spelled;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes {@code toString} text, without sensitive values. */
public final class Printer {
  private static final String HIDDEN = "<hidden>";

  /** How a copy of an object starts, in JSON or YAML, and how gzip and zip start in base64. */
  private static final List<String> COPY_STARTS =
      List.of("{", "apiVersion:", "---", "H4sI", "UEsDB");

  /** kubectl copies the whole object here, a Secret's data included. */
  private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

  private final StringBuilder text = new StringBuilder();

  private final Shape top;

  private boolean hidSomething;

  private Printer(Shape top) {
    this.top = top;
  }

  public static String print(Slotted object) {
    Printer printer = new Printer(Slots.shape(object));
    printer.struct(object);
    return printer.text.toString();
  }

  /** Whether the object holds a value that {@link #print} would hide. */
  public static boolean hidesPartOf(Slotted object) {
    Printer printer = new Printer(Slots.shape(object));
    printer.struct(object);
    return printer.hidSomething;
  }

  static String print(Shape owner, Field field, @Nullable Object stored) {
    Printer printer = new Printer(owner);
    printer.field(field, stored);
    return printer.text.toString();
  }

  private void struct(Slotted object) {
    Shape shape = Slots.shape(object);
    text.append(shape.name()).append('{');
    int start = text.length();
    for (int index = shape.constantCount; index < shape.fields.length; index++) {
      Object stored = Slots.stored(object, index);
      if (stored != Slots.ABSENT) {
        name(start, shape.fields[index].javaName());
        field(shape.fields[index], stored);
      }
    }
    boolean hidesUnknown = Secrecy.hidesUnknown(shape);
    entries(start, Slots.overflow(object).unknown(), value -> hidesUnknown);
    text.append('}');
  }

  private void field(Field field, @Nullable Object stored) {
    if (field.isSensitive() && stored != null) {
      hide();
    } else if (stored instanceof FrozenMap<?> annotations && Secrecy.isAnnotations(field)) {
      // Metadata that is printed alone does not know whether it is a Secret's.
      map(annotations, value -> Secrecy.mayHoldSecrets(top) || looksLikeACopy(value));
    } else {
      value(stored);
    }
  }

  private static boolean looksLikeACopy(Object value) {
    return value instanceof String text
        && COPY_STARTS.stream().anyMatch(text.stripLeading()::startsWith);
  }

  private void map(FrozenMap<?> map, Predicate<Object> isHidden) {
    text.append('{');
    entries(text.length(), map, isHidden);
    text.append('}');
  }

  private void entries(int start, FrozenMap<?> map, Predicate<Object> isHidden) {
    for (int i = 0; i < map.stored.length; i += 2) {
      String key = FrozenMap.keyAt(map.stored, i);
      Object stored = map.stored[i + 1];
      name(start, key);
      if (stored != null && (key.equals(LAST_APPLIED) || isHidden.test(stored))) {
        hide();
      } else {
        value(stored);
      }
    }
  }

  private void hide() {
    hidSomething = true;
    text.append(HIDDEN);
  }

  private void name(int start, String name) {
    text.append(text.length() > start ? ", " : "").append(name).append('=');
  }

  private void value(@Nullable Object stored) {
    if (stored instanceof Slotted object) {
      struct(object);
    } else if (stored instanceof FrozenMap<?> map) {
      map(map, value -> false);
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
