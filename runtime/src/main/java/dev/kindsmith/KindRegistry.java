package dev.kindsmith;

import dev.kindsmith.spi.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the generated class for an apiVersion and a kind. Immutable and thread-safe. */
public final class KindRegistry {
  private final List<Class<? extends K8sObject>> classes;

  private KindRegistry(List<Class<? extends K8sObject>> classes) {
    this.classes = classes;
  }

  /** A registry of generated output classes. None is initialized until it is looked for. */
  @SafeVarargs
  public static KindRegistry of(Class<? extends K8sObject>... classes) {
    List<Class<? extends K8sObject>> list = new ArrayList<>();
    for (Class<? extends K8sObject> type : classes) {
      if (!Struct.class.isAssignableFrom(type)) {
        throw new IllegalArgumentException(type.getName() + " is not a generated kind.");
      }
      list.add(type);
    }
    return new KindRegistry(List.copyOf(list));
  }

  /** Every class, in the order given. */
  public List<Class<? extends K8sObject>> classes() {
    return classes;
  }

  /** The class for the kind, if there is one. */
  public Optional<Class<? extends K8sObject>> find(String apiVersion, String kind) {
    // Classes named after the kind come first, which nearly always spares the rest from loading.
    for (boolean namedAfterKind : new boolean[] {true, false}) {
      for (Class<? extends K8sObject> type : classes) {
        if (type.getSimpleName().equals(kind) == namedAfterKind) {
          ResourceType<?> candidate = ResourceType.of(type);
          if (candidate.kind().equals(kind) && candidate.apiVersion().equals(apiVersion)) {
            return Optional.of(type);
          }
        }
      }
    }
    return Optional.empty();
  }
}
