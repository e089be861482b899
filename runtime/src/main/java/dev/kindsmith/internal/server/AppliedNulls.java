package dev.kindsmith.internal.server;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.patch.Nulls;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Other writes of a custom resource lose their nulls when they are decoded, but an apply takes them
 * on to validation, where they are of the wrong type: those that were sent, and those that are left
 * where it removed all that a value had.
 */
final class AppliedNulls {
  private AppliedNulls() {}

  /**
   * Validation drops nulls as it starts, so this puts a value of a wrong type in the place of each.
   *
   * @param merged the result of the apply
   * @param object its stored form, which has lost the nulls
   */
  static void mark(
      SchemaCursor top,
      Map<String, @Nullable Object> merged,
      Map<String, @Nullable Object> object) {
    Nulls.filter(
        merged,
        top,
        ValuePath.TOP,
        (place, path) -> {
          if (!(Objects.requireNonNull(path.parent()).find(object) instanceof Map<?, ?> holder)) {
            return true;
          }
          Map<String, @Nullable Object> parent = Trees.object(holder);
          String name = path.last().toString();
          if (isMetadata(top, path)) {
            // Go's own type reads metadata, and takes a null for a zero value.
            if (place.is(ValueKind.STRUCT)) {
              parent.put(name, Map.of());
            }
          } else if (isRefused(place)) {
            parent.put(name, place.is(ValueKind.LIST) ? Map.of() : List.of());
          }
          return true;
        });
  }

  private static boolean isRefused(SchemaCursor place) {
    boolean isTyped =
        place.isDescribed() && (!place.is(ValueKind.JSON) || place.has(Facet.JSON_TYPE));
    return isTyped && !place.keepsNull() && place.defaultValue() == null;
  }

  /** Whether the path leads to or into the metadata of the object, or of one that it embeds. */
  private static boolean isMetadata(SchemaCursor top, ValuePath path) {
    SchemaCursor place = top;
    for (Object step : path.steps()) {
      if (place.isResource() && step.equals("metadata")) {
        return true;
      }
      place = place.declaredAt(step);
    }
    return false;
  }
}
