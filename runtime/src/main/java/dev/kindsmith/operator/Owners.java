package dev.kindsmith.operator;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.meta.v1.OwnerReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Owner references, by which a server deletes an object once its owners are gone. */
public final class Owners {
  private Owners() {}

  /**
   * A plain reference to an owner.
   *
   * @throws IllegalArgumentException if the owner has no name or uid, and so is not from a server
   */
  public static OwnerReference reference(K8sObject owner) {
    String name = owner.metadata().name().orElse("");
    String uid = owner.metadata().uid().orElse("");
    if (name.isEmpty() || uid.isEmpty()) {
      throw new IllegalArgumentException(
          "An owner needs a name and a uid. Use the " + owner.kind() + " that a server returned.");
    }
    return OwnerReference.builder()
        .apiVersion(owner.apiVersion())
        .kind(owner.kind())
        .name(name)
        .uid(uid)
        .build();
  }

  /** A reference to the one owner that manages an object. A foreground deletion waits for it. */
  public static OwnerReference controllerReference(K8sObject owner) {
    return reference(owner).toBuilder().controller(true).blockOwnerDeletion(true).build();
  }

  /**
   * A copy of an object that the owner controls. If it names no namespace, it gets the owner's. A
   * reference to an earlier owner of the same kind and name is replaced, and all others stay.
   *
   * @param object an output object, Args, a Patch or a {@link GenericResource}
   * @throws IllegalArgumentException if the object has another controller, or the owner is in a
   *     namespace and the object is not in the same one
   */
  public static <T> T withController(T object, K8sObject owner) {
    return with(object, owner, controllerReference(owner));
  }

  /** As {@link #withController}, for one owner among any number. A controller stays one. */
  public static <T> T withOwner(T object, K8sObject owner) {
    return with(object, owner, reference(owner));
  }

  /** The reference to the object's controller. */
  public static Optional<OwnerReference> controllerOf(K8sObject object) {
    return object.metadata().ownerReferences().stream().filter(Owners::isController).findFirst();
  }

  /** Whether this very owner, by its uid, is the object's controller. */
  public static boolean isControlledBy(K8sObject object, K8sObject owner) {
    return controllerOf(object).filter(found -> pointsTo(found, owner)).isPresent();
  }

  /** Whether this very owner is among the object's, as its controller or not. */
  public static boolean isOwnedBy(K8sObject object, K8sObject owner) {
    return object.metadata().ownerReferences().stream().anyMatch(each -> pointsTo(each, owner));
  }

  @SuppressWarnings("unchecked") // The copy has the object's shape.
  private static <T> T with(T object, K8sObject owner, OwnerReference added) {
    Shape shape = Shape.ofObject(object);
    if (!shape.schema().isResource() && !(object instanceof GenericResource)) {
      throw new IllegalArgumentException(shape.name() + " is not a kind, so it has no owners.");
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(Plain.asMap((Slotted) object));
    Map<String, @Nullable Object> metadata =
        new LinkedHashMap<>(Trees.object(fields.get("metadata")));
    String namespace = owner.metadata().namespace().orElse("");
    if (!namespace.isEmpty()) {
      checkNamespace(shape.schema(), Objects.toString(metadata.get("namespace"), ""), namespace);
      metadata.put("namespace", namespace);
    }
    List<OwnerReference> existing =
        Trees.array(metadata.get("ownerReferences")).stream()
            .map(each -> OwnerReference.fromMap(Trees.object(each)))
            .toList();
    metadata.put(
        "ownerReferences", merged(existing, added).stream().map(OwnerReference::asMap).toList());
    fields.put("metadata", metadata);
    return (T) PlainDecoder.KEEPING_NULLS.struct(shape, fields, 0);
  }

  /** A server takes such a reference, and its garbage collector then deletes the object. */
  private static void checkNamespace(TypeSchema object, String own, String owners) {
    boolean isClusterScoped = object.facets().has(Facet.CLUSTER_SCOPED);
    if (isClusterScoped || !(own.isEmpty() || own.equals(owners))) {
      throw new IllegalArgumentException(
          "An owner in the namespace %s cannot own %s."
              .formatted(owners, isClusterScoped ? "a cluster-scoped object" : "one in " + own));
    }
  }

  private static List<OwnerReference> merged(List<OwnerReference> existing, OwnerReference added) {
    List<OwnerReference> merged = new ArrayList<>();
    boolean isPlaced = false;
    for (OwnerReference old : existing) {
      if (!haveOneName(old, added)) {
        if (isController(old) && isController(added)) {
          throw new IllegalArgumentException(
              "The object is already controlled by the " + old.kind() + " " + old.name() + ".");
        }
        merged.add(old);
      } else if (!isPlaced) {
        isPlaced = true;
        merged.add(old.uid().equals(added.uid()) && !isController(added) ? old : added);
      }
    }
    if (!isPlaced) {
      merged.add(added);
    }
    return merged;
  }

  /** The version does not count: an owner is one object in all versions of its group. */
  private static boolean haveOneName(OwnerReference one, OwnerReference other) {
    return GroupVersionKind.groupOf(one.apiVersion())
            .equals(GroupVersionKind.groupOf(other.apiVersion()))
        && one.kind().equals(other.kind())
        && one.name().equals(other.name());
  }

  private static boolean isController(OwnerReference reference) {
    return reference.controller().orElse(false);
  }

  private static boolean pointsTo(OwnerReference reference, K8sObject owner) {
    return owner.metadata().uid().filter(reference.uid()::equals).isPresent();
  }
}
