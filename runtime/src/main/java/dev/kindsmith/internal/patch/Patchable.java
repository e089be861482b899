package dev.kindsmith.internal.patch;

import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value that can be diffed and patched, as a mutable tree with its schema. */
public record Patchable(Object value, @Nullable Object tree, SchemaCursor schema) {
  public static Patchable of(Object value) {
    if (value instanceof JsonValue json) {
      return new Patchable(value, Trees.copy(json.toPlain()), SchemaCursor.FREE_FORM);
    }
    Shape shape = Shape.ofObject(value);
    if (shape.variant() == Variant.PATCH) {
      throw new IllegalArgumentException(
          shape.name() + " is itself a patch. Send it with Patches.merge(patch).");
    }
    return new Patchable(value, Trees.copy(Plain.asMap((Slotted) value)), shape.cursor());
  }

  /** A value of the same class with other contents. */
  public Object with(@Nullable Object contents) {
    if (value instanceof JsonValue) {
      return JsonValue.of(contents);
    } else if (contents instanceof Map<?, ?> fields) {
      return PlainDecoder.fromMap(Shape.ofObject(value), fields);
    }
    throw new IllegalArgumentException("The patch leaves a value that is not an object.");
  }

  /**
   * The resourceVersion, or null. It is always null for free-form JSON, in which no key is special.
   */
  public @Nullable Object resourceVersion() {
    return value instanceof JsonValue ? null : Trees.at(tree, "metadata", "resourceVersion");
  }

  /** Throws unless a server would take a strategic merge patch for such a value. */
  public static void requireMergeKeys(Object value) {
    if (value instanceof JsonValue || value instanceof GenericResource) {
      throw new IllegalArgumentException(
          "A strategic merge patch needs the merge keys of a generated class. Use Patches.merge"
              + " or Patches.json.");
    }
    Shape shape = Shape.ofObject(value);
    if (shape.schema().isResource() && !shape.serving().builtIn()) {
      throw new IllegalArgumentException(
          shape.as(Variant.OUTPUT).name()
              + " is a custom resource, for which a server takes no strategic merge patch. Use"
              + " Patches.merge, Patches.json or Patches.apply.");
    }
  }
}
