package dev.kindsmith.pulumi.internal;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the outputs that must be secret. Pulumi marks only whole top-level outputs. */
public final class SecretFields {
  private static final ClassValue<List<String>> BY_KIND =
      new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> kind) {
          return Shape.of(kind).fields().stream()
              .filter(field -> reachesSensitive(field.type()))
              .map(Field::wireName)
              .toList();
        }
      };

  private SecretFields() {}

  /** The wire names of the kind's fields that are sensitive, or can hold one that is. */
  public static List<String> of(Class<?> kind) {
    return BY_KIND.get(kind);
  }

  private static boolean reachesSensitive(Type start) {
    Set<Shape> seen = new HashSet<>();
    Deque<Type> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Type type = queue.remove();
      if (type.has(Facet.SENSITIVE)) {
        return true;
      } else if (type.kind().isCollection()) {
        queue.add(type.element());
      } else if (type.kind() == ValueKind.STRUCT && seen.add(type.shape())) {
        type.shape().fields().forEach(field -> queue.add(field.type()));
      }
    }
    return false;
  }
}
