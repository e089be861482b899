package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.List;
import java.util.Optional;

/** How to delete. */
@K8sOutput(constructor = false)
@K8sPatch
interface DeleteOptionsDef {
  /** The API group and version of these options. */
  Optional<String> apiVersion();

  /** {@code DeleteOptions}. */
  Optional<String> kind();

  /** The seconds that the object has to shut down; zero gives it none. */
  Optional<Long> gracePeriodSeconds();

  /** What must still be true of the object. */
  Optional<PreconditionsDef> preconditions();

  /**
   * The old way to ask for the {@code Orphan} propagation policy.
   *
   * @deprecated Use {@code propagationPolicy}.
   */
  @Deprecated
  Optional<Boolean> orphanDependents();

  /** What becomes of owned objects: {@code Orphan}, {@code Background} or {@code Foreground}. */
  Optional<String> propagationPolicy();

  /** With {@code All}, the request is checked but nothing is deleted. */
  @Atomic
  List<String> dryRun();

  /** Deletes an object that the server can no longer read, skipping finalizers. Unsafe. */
  Optional<Boolean> ignoreStoreReadErrorWithClusterBreakingPotential();
}
