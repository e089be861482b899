package dev.kindsmith.pulumi.internal;

import dev.kindsmith.GenericResource;
import dev.kindsmith.common.schema.Serving;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;

/** Finds the outputs that must be secret, and the inputs that are although no class says so. */
public final class SecretFields {
  private static final List<String> IDENTITY = List.of("apiVersion", "kind", "metadata");
  private static final List<String> SECRET_DATA = List.of("data", "stringData");

  /** kubectl copies the whole object here, a Secret's data included. */
  private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

  private static final ClassValue<List<String>> BY_KIND =
      new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> kind) {
          return Shape.of(kind).cursor().fields().entrySet().stream()
              .filter(field -> field.getValue().mayHoldSecrets())
              .map(Map.Entry::getKey)
              .toList();
        }
      };

  private SecretFields() {}

  /**
   * The wire names of the kind's fields that are sensitive, or can hold one that is or an embedded
   * Secret. Pulumi marks only whole top-level outputs.
   */
  public static List<String> of(Class<?> kind) {
    return BY_KIND.get(kind);
  }

  /**
   * Whether an object's field must be sent as a secret, to judge by the object alone. An embedded
   * object has lost its class, and with it the marks on its sensitive fields. So all its content is
   * secret, unless it is of a built-in kind that is known to have none.
   */
  static boolean isSecretBySight(Place place, Map<?, ?> object, String field) {
    Object kind = Tree.open(object.get("kind"));
    if (field.equals(LAST_APPLIED)) {
      return true;
    } else if (place.is(ValueKind.GENERIC_RESOURCE)) {
      boolean isHarmless =
          kind instanceof String
              && !kind.equals("Secret")
              && Tree.open(object.get("apiVersion")) instanceof String apiVersion
              && Serving.isBuiltIn(Shape.of(GenericResource.class), apiVersion);
      return !isHarmless && !IDENTITY.contains(field);
    }
    return place.isUntyped() && "Secret".equals(kind) && SECRET_DATA.contains(field);
  }
}
