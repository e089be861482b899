package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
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
  private final boolean onlyLost;
  private final boolean prunesAsImported;

  private UnknownFields(SchemaCursor top, boolean onlyLost, BiConsumer<ValuePath, String> found) {
    this.found = found;
    this.onlyLost = onlyLost;
    // A CRD that Kindsmith writes keeps all that an imported class inside it can hold.
    this.prunesAsImported = !top.has(Facet.KIND) || top.has(Facet.SERVING);
  }

  /** Passes on the path of each such key, and words for it. Values of a wrong type are skipped. */
  public static void find(SchemaCursor top, Object object, BiConsumer<ValuePath, String> found) {
    new UnknownFields(top, false, found).visit(top, object, ValuePath.TOP, false);
  }

  /** As {@link #find}, but only the keys that the class has a place for and a server has not. */
  static void findLost(SchemaCursor top, Map<?, ?> object, BiConsumer<ValuePath, String> found) {
    new UnknownFields(top, true, found).visit(top, object, ValuePath.TOP, false);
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
    } else if (value instanceof Map<?, ?> && prunesAsImported && place.has(Facet.KEPT_FIELDS)) {
      List<String> kept =
          place.facets().all(Facet.KEPT_FIELDS).stream().filter(name -> !name.isEmpty()).toList();
      for (String key : Trees.object(value).keySet()) {
        if (!kept.contains(key) && (!onlyLost || place.child(key) != SchemaCursor.UNKNOWN)) {
          String keeps = kept.isEmpty() ? "no field" : "only " + String.join(", ", kept);
          found.accept(path.then(key), "unknown field; a server keeps " + keeps + " here");
        }
      }
    } else if (value instanceof Map<?, ?>
        && (place.is(ValueKind.MAP) || place.declaredType() != null)) {
      for (Map.Entry<String, @Nullable Object> entry : Trees.object(value).entrySet()) {
        String key = entry.getKey();
        SchemaCursor child = place.child(key);
        if (child.isDescribed()) {
          visit(child, entry.getValue(), path.then(key), false);
        } else if (!isOpen && !onlyLost) {
          found.accept(path.then(key), describe(key, List.copyOf(place.fields().keySet())));
        }
      }
    }
  }
}
