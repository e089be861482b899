package dev.kindsmith.internal.patch;

import dev.kindsmith.common.admit.Unions;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.Trees;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a typed patch that sets one member of a union remove the others, which the object may have.
 */
public final class Rivals {
  private Rivals() {}

  /**
   * A copy of the patch, with a null for each displaced field of an object that the format merges.
   */
  public static Map<String, @Nullable Object> removedIn(
      Map<String, ?> patch, SchemaCursor top, PatchFormat format) {
    Map<String, @Nullable Object> copy = Trees.copyObject(patch);
    boolean isStrategic = format == PatchFormat.STRATEGIC;
    SchemaValue.of(top, copy)
        .walkDeclared(
            at -> {
              SchemaCursor place = at.place();
              if (at.value() instanceof List<?>) {
                return isStrategic && place.has(Facet.MERGE);
              } else if (!(at.value() instanceof Map<?, ?>)
                  || (isStrategic && place.has(Facet.REPLACE))) {
                return false;
              }
              Map<String, @Nullable Object> object = Trees.object(at.value());
              SchemaCursor list =
                  at.parentPlace().element() == null ? SchemaCursor.UNKNOWN : at.parentPlace();
              new Unions(place, list)
                  .displacedBy(object, place.declaredFields().keySet(), null)
                  .forEach(rival -> object.put(rival, null));
              return true;
            });
    return copy;
  }
}
