package dev.kindsmith.pulumi.internal;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;

/** Finds the outputs that must be secret. Pulumi marks only whole top-level outputs. */
public final class SecretFields {
  private static final ClassValue<List<String>> BY_KIND =
      new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> kind) {
          return Shape.of(kind).cursor().fields().entrySet().stream()
              .filter(field -> field.getValue().reaches(place -> place.has(Facet.SENSITIVE)))
              .map(Map.Entry::getKey)
              .toList();
        }
      };

  private SecretFields() {}

  /** The wire names of the kind's fields that are sensitive, or can hold one that is. */
  public static List<String> of(Class<?> kind) {
    return BY_KIND.get(kind);
  }
}
