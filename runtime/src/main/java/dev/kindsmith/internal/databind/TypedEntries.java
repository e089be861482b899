package dev.kindsmith.internal.databind;

import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.store.Slotted;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * In a {@code @JsonTypeInfo} field the mapper opens the object itself, to put its own property
 * first.
 */
final class TypedEntries {
  private TypedEntries() {}

  /**
   * What is left to write. A type property called "kind" has been written, and may not appear
   * twice.
   */
  static Map<String, JsonValue> of(Slotted object, @Nullable String written) {
    Map<String, JsonValue> entries = new LinkedHashMap<>();
    Plain.asMap(object).forEach((name, value) -> entries.put(name, JsonValue.of(value)));
    entries.remove(written);
    return entries;
  }
}
