package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** Points to an owner, which is in the same namespace or is cluster-scoped. */
@K8sOutput(constructor = false)
@K8sPatch
@Atomic
interface OwnerReferenceDef {
  /** The owner's API group and version. */
  String apiVersion();

  /** The owner's kind. */
  String kind();

  /** The owner's name. */
  String name();

  /** The owner's UID. */
  String uid();

  /** True on the one owner that manages the object. */
  Optional<Boolean> controller();

  /** Whether a foreground deletion of the owner waits for this object. */
  Optional<Boolean> blockOwnerDeletion();
}
