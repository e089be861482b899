package dev.kindsmith.fabric8;

import dev.kindsmith.K8sJson;
import dev.kindsmith.fabric8.internal.JsonOutline;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.nio.charset.StandardCharsets;

/**
 * Converts between generated classes and fabric8's own, whole objects and parts alike. The result
 * shares nothing with the source.
 */
public final class Fabric8Models {
  private static final KubernetesSerialization SERIALIZATION = new KubernetesSerialization();

  private Fabric8Models() {}

  /**
   * One of fabric8's objects as an output class, Args, a Patch or a {@code GenericResource}.
   *
   * @throws dev.kindsmith.K8sJsonException if it is of another kind, or does not fit
   * @throws dev.kindsmith.MissingFieldException if Args would lack a required field
   */
  public static <T> T toKindsmith(Object model, Class<T> type) {
    return K8sJson.read(SERIALIZATION.asJson(model), type);
  }

  /**
   * A generated object as one of fabric8's classes. For {@code HasMetadata}, fabric8 picks the
   * class by the kind.
   *
   * @throws IllegalArgumentException if it is of another kind, or does not fit
   */
  public static <M> M toFabric8(Object object, Class<M> type) {
    byte[] json = K8sJson.write(object);
    if (HasMetadata.class.isAssignableFrom(type)
        && !type.isAssignableFrom(GenericKubernetesResource.class)) {
      requireKind(new JsonOutline(json), type);
    }
    try {
      return SERIALIZATION.unmarshal(new String(json, StandardCharsets.UTF_8), type);
    } catch (RuntimeException misfit) {
      // It is not the cause, because Jackson's message quotes the value, which may be sensitive.
      throw new IllegalArgumentException(
          "This " + object.getClass().getSimpleName() + " does not fit " + type.getName() + ".");
    }
  }

  /** fabric8 would read any kind into any class, and keep the strange fields on the side. */
  private static void requireKind(JsonOutline object, Class<?> type) {
    String wanted = HasMetadata.getApiVersion(type) + " " + HasMetadata.getKind(type);
    String found =
        object.member("apiVersion").text().orElse("?")
            + " "
            + object.member("kind").text().orElse("?");
    if (!found.equals(wanted)) {
      throw new IllegalArgumentException("The object is a " + found + ", not a " + wanted + ".");
    }
  }
}
