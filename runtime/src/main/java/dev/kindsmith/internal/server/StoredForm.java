package dev.kindsmith.internal.server;

import dev.kindsmith.common.admit.Admission;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.builtin.GoForm;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole object as a server would store it, as far as its class tells. */
final class StoredForm {
  private StoredForm() {}

  /** A copy with defaults. It keeps unknown fields, since a class may be older than the server. */
  static Map<String, @Nullable Object> of(Shape shape, Map<String, @Nullable Object> object) {
    SchemaCursor schema = shape.cursor();
    if (shape.serving().builtIn()) {
      return Trees.object(GoForm.of(schema, object));
    }
    Map<String, @Nullable Object> stored = Trees.copyObject(Admission.withDefaults(shape, object));
    // Go reads a label that is null as an empty one, where defaulting would drop it.
    stored.computeIfPresent("metadata", (name, defaulted) -> object.get(name));
    coerceMetadata(schema, stored);
    return stored;
  }

  /**
   * The metadata of a custom resource is built in, and so is that of each object that it embeds.
   */
  private static void coerceMetadata(SchemaCursor place, @Nullable Object value) {
    List<SchemaValue> resources = new ArrayList<>();
    SchemaValue.of(place, value)
        .walkServed(
            at -> {
              if (at.place().isResource() && at.value() instanceof Map<?, ?>) {
                resources.add(at);
              }
              return at.place().isDescribed();
            });
    for (SchemaValue resource : resources) {
      Trees.object(resource.value())
          .computeIfPresent(
              "metadata", (name, metadata) -> GoForm.of(resource.place().child(name), metadata));
    }
  }
}
