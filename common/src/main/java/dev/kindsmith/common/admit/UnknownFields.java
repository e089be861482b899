package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the keys of a plain value that its type has no field for and does not expect. */
public final class UnknownFields {
  private static final int MOST_NAMES_LISTED = 8;

  private final BiConsumer<ValuePath, String> found;

  private UnknownFields(BiConsumer<ValuePath, String> found) {
    this.found = found;
  }

  /** Passes on the path of each such key, and words for it. Values of a wrong type are skipped. */
  public static void find(SchemaCursor top, Map<?, ?> object, BiConsumer<ValuePath, String> found) {
    new UnknownFields(found).visit(top, object, ValuePath.TOP, false);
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

  private void visit(
      SchemaCursor place, @Nullable Object value, ValuePath path, boolean inOpenList) {
    boolean isOpen = inOpenList || place.keepsUnknown();
    if (place.is(ValueKind.LIST) && value instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        visit(place.item(), items.get(i), path.then(i), isOpen);
      }
    } else if (value instanceof Map<?, ?>
        && (place.is(ValueKind.MAP) || place.declaredType() != null)) {
      for (Map.Entry<String, @Nullable Object> entry : Trees.object(value).entrySet()) {
        String key = entry.getKey();
        if (place.child(key).isDescribed()) {
          visit(place.child(key), entry.getValue(), path.then(key), false);
        } else if (!isOpen) {
          found.accept(path.then(key), describe(key, List.copyOf(place.fields().keySet())));
        }
      }
    }
  }
}
