package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Finds the keys of a plain value that its type has no field for and does not expect. */
public final class UnknownFields {
  private static final int MOST_NAMES_LISTED = 8;

  private UnknownFields() {}

  /** Passes on the path of each unknown key, with a message. Values of a wrong type are skipped. */
  public static void find(SchemaCursor top, Object object, BiConsumer<ValuePath, String> found) {
    search(top, object, false, found);
  }

  /** As {@link #find}, but only the keys that the class has a place for and a server has not. */
  static void findLost(SchemaCursor top, Map<?, ?> object, BiConsumer<ValuePath, String> found) {
    search(top, object, true, found);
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

  private static void search(
      SchemaCursor top, Object object, boolean onlyLost, BiConsumer<ValuePath, String> found) {
    // A CRD that Kindsmith writes keeps all that an imported class inside it can hold.
    boolean prunesAsImported = !top.has(Facet.KIND) || top.has(Facet.SERVING);
    SchemaValue.of(top, object)
        .walkServed(
            at -> {
              SchemaCursor holder = at.parentPlace();
              if (prunesAsImported
                  && holder.has(Facet.KEPT_FIELDS)
                  && at.path().last() instanceof String) {
                List<String> kept =
                    holder.facets().all(Facet.KEPT_FIELDS).stream()
                        .filter(name -> !name.isEmpty())
                        .toList();
                if (!kept.contains(at.key()) && (!onlyLost || at.place() != SchemaCursor.UNKNOWN)) {
                  String keeps = kept.isEmpty() ? "no field" : "only " + String.join(", ", kept);
                  found.accept(at.path(), "unknown field; a server keeps " + keeps + " here");
                }
                return false;
              } else if (!at.place().isDescribed() && !onlyLost && !isInOpenValue(at)) {
                found.accept(at.path(), describe(at.key(), List.copyOf(holder.fields().keySet())));
              }
              return at.hasDescribedParts()
                  || (prunesAsImported
                      && at.value() instanceof Map<?, ?>
                      && at.place().has(Facet.KEPT_FIELDS));
            });
  }

  /** A list that keeps unknown fields keeps those of its items, too. */
  private static boolean isInOpenValue(SchemaValue part) {
    SchemaValue holder = part.parent();
    return holder == null
        || holder.place().keepsUnknown()
        || (holder.parentPlace().is(ValueKind.LIST) && isInOpenValue(holder));
  }
}
