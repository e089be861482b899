package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.meta.v1.OwnerReference;
import dev.kindsmith.operator.Owners;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.informer.Mappers;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** How an existing object is tied to a primary. */
enum Tie {
  /** It has the primary as its controller or, where no reference is possible, in its mark. */
  CONTROLLED,
  /** It was made for the primary, but by other code, or it has lost its controller reference. */
  OWNED,
  NONE,
  /** It has another controller. */
  TAKEN;

  static Tie between(K8sObject object, HasMetadata primary) {
    ObjectMeta metadata = object.metadata();
    String uid = primary.getMetadata().getUid();
    Optional<OwnerReference> controller = Owners.controllerOf(object);
    if (controller.isPresent()) {
      return controller.get().uid().equals(uid) ? CONTROLLED : TAKEN;
    } else if (Mark.names(metadata, primary)) {
      return isRemote(KindCache.idOf(object), ResourceID.fromResource(primary))
          ? CONTROLLED
          : OWNED;
    }
    return metadata.ownerReferences().stream().anyMatch(owner -> owner.uid().equals(uid))
            || hasSdkAnnotations(metadata.annotations(), primary)
        ? OWNED
        : NONE;
  }

  /**
   * Whether an owner reference is impossible: a namespaced primary cannot be the owner of a
   * cluster-scoped object, or of one in another namespace.
   */
  static boolean isRemote(ResourceID object, ResourceID primary) {
    return primary.getNamespace().isPresent()
        && !primary.getNamespace().equals(object.getNamespace());
  }

  /** The SDK's dependents write these in place of an owner reference. */
  private static boolean hasSdkAnnotations(Map<String, String> annotations, HasMetadata primary) {
    String type = annotations.getOrDefault(Mappers.DEFAULT_ANNOTATION_FOR_PRIMARY_TYPE, "");
    return primary
            .getMetadata()
            .getName()
            .equals(annotations.get(Mappers.DEFAULT_ANNOTATION_FOR_NAME))
        && Objects.equals(
            primary.getMetadata().getNamespace(),
            annotations.get(Mappers.DEFAULT_ANNOTATION_FOR_NAMESPACE))
        && type.startsWith(HasMetadata.getGroup(primary.getClass()) + "/")
        && type.endsWith("/" + primary.getKind());
  }
}
