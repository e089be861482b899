package dev.kindsmith.internal.databind;

import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sList;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the shape for a type that a mapper is asked to read. */
final class MappedTypes {
  private MappedTypes() {}

  /**
   * The shape, or null for a {@link JsonValue}.
   *
   * @param argument the type's first type argument, which may be a wildcard's bound
   */
  static @Nullable Shape shapeOf(Class<?> type, Class<?> argument) {
    if (type != K8sList.class) {
      return type == JsonValue.class ? null : Shape.of(type);
    }
    Class<?> items = Slotted.class.isAssignableFrom(argument) ? argument : GenericResource.class;
    return Shape.ofObject(K8sList.of(items, List.of()));
  }
}
