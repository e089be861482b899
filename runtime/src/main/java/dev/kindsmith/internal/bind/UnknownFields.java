package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the keys of a plain value that its type has no field for and does not expect. */
public final class UnknownFields {
  private static final int MOST_NAMES_LISTED = 8;

  private final BiConsumer<List<Object>, String> found;
  private final List<Object> path = new ArrayList<>();

  private UnknownFields(BiConsumer<List<Object>, String> found) {
    this.found = found;
  }

  /** Passes on the path of each such key, and words for it. Values of a wrong type are skipped. */
  public static void find(Shape shape, Map<?, ?> object, BiConsumer<List<Object>, String> found) {
    new UnknownFields(found).object(shape, object, false);
  }

  /** Says that a name is not among the fields, and which it may have been meant for. */
  public static String describe(String name, List<String> fields) {
    String nearest = Spelling.nearest(name, fields);
    if (nearest != null) {
      return "unknown field; did you mean \"" + nearest + "\"?";
    }
    return fields.isEmpty() || fields.size() > MOST_NAMES_LISTED
        ? "unknown field"
        : "unknown field; the fields here are " + String.join(", ", fields);
  }

  private void object(Shape shape, Map<?, ?> object, boolean openHere) {
    boolean open = openHere || shape.schema().facets().has(Facet.PRESERVE_UNKNOWN);
    object.forEach(
        (key, value) -> {
          Field field = shape.field(key.toString());
          if (field != null) {
            value(key, field.type(), value, false);
          } else if (!open) {
            List<Object> toKey = new ArrayList<>(path);
            toKey.add(key);
            found.accept(
                toKey,
                describe(key.toString(), shape.fields().stream().map(Field::wireName).toList()));
          }
        });
  }

  private void value(Object step, Type type, @Nullable Object value, boolean inOpenList) {
    boolean open = inOpenList || type.has(Facet.PRESERVE_UNKNOWN);
    path.add(step);
    if (type.kind() == ValueKind.LIST && value instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        value(i, type.element(), items.get(i), open);
      }
    } else if (value instanceof Map<?, ?> map) {
      if (type.kind() == ValueKind.MAP) {
        map.forEach((key, entry) -> value(key, type.element(), entry, false));
      } else if (type.kind() == ValueKind.STRUCT || type.kind() == ValueKind.GENERIC_RESOURCE) {
        object(type.shape(), map, open);
      }
    }
    path.remove(path.size() - 1);
  }
}
