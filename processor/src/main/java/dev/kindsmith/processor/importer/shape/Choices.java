package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.common.schema.ValueType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the options say about one class.
 *
 * @param className the name that the class is given, or null
 * @param reused the existing type that takes its place, or null
 * @param accessors the names that accessors are given, by wire name
 */
public record Choices(
    @Nullable String className, @Nullable ValueType reused, Map<String, String> accessors) {
  public boolean isEmpty() {
    return className == null && reused == null && accessors.isEmpty();
  }

  public Choices withoutClassName() {
    return new Choices(null, reused, accessors);
  }

  /** These choices, and the others' where these are silent. */
  public Choices orElse(Choices others) {
    Choices identity = className != null || reused != null ? this : others;
    Map<String, String> all = new HashMap<>(others.accessors);
    all.putAll(accessors);
    return new Choices(identity.className, identity.reused, all);
  }
}
