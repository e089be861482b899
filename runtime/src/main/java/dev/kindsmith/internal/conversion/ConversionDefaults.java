package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lends a conversion function the defaults that its object lacks, and takes them back for a server.
 * During an apply, a server converts the object without the fields that the applier gives up, and
 * keeps whatever the result still has. A default that stayed in the result would keep the old
 * value.
 */
final class ConversionDefaults {
  private ConversionDefaults() {}

  /** A copy with a default for each absent field. Unlike a server, this leaves nulls alone. */
  static Map<String, @Nullable Object> filled(SchemaCursor top, Map<?, ?> object) {
    Map<String, @Nullable Object> copy = Trees.copyObject(object);
    SchemaValue.of(top, copy)
        .walkServed(
            at -> {
              if (at.value() instanceof Map<?, ?>) {
                at.place()
                    .fields()
                    .forEach(
                        (name, field) -> {
                          if (field.defaultValue() != null
                              && !Trees.object(at.value()).containsKey(name)
                              && !isInside(at, field)) {
                            Trees.object(at.value()).put(name, Trees.copy(field.defaultValue()));
                          }
                        });
              }
              return at.hasDescribedParts();
            });
    return copy;
  }

  /** The default of a recursive type's field would ask for itself without end. */
  private static boolean isInside(@Nullable SchemaValue at, SchemaCursor field) {
    return at != null && (at.place().equals(field) || isInside(at.parent(), field));
  }

  /** Removes the fields that have their default, but for those that the source had itself. */
  static void removeFrom(
      SchemaCursor top, Map<String, @Nullable Object> result, Map<String, @Nullable Object> given) {
    SchemaValue.of(top, result)
        .walkServed(
            at -> {
              Map<String, @Nullable Object> fields = Trees.object(at.value());
              at.place()
                  .fields()
                  .forEach(
                      (name, field) -> {
                        if (field.defaultValue() != null
                            && Canonical.same(fields.get(name), field.defaultValue())
                            && at.path().then(name).find(given) == null) {
                          fields.remove(name);
                        }
                      });
              return at.hasDescribedParts();
            });
  }
}
