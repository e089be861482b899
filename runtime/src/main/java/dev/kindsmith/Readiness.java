package dev.kindsmith;

import dev.kindsmith.internal.readiness.Progress;
import dev.kindsmith.internal.readiness.ReadinessRules;
import org.jspecify.annotations.Nullable;

/** Whether an object has become what its spec asks for, judged by its status. Immutable. */
public final class Readiness {
  private final Progress progress;

  private Readiness(Progress progress) {
    this.progress = progress;
  }

  /**
   * Judges an object of any kind, typed or generic. Workloads are ready when their rollout has
   * finished, Jobs when they are complete, and custom resources when their {@code Ready} condition
   * is true. A custom kind whose status has no place for conditions is ready once its controller
   * has written a status. A kind with no status, such as a ConfigMap, is ready once it exists.
   */
  public static Readiness of(K8sObject object) {
    return new Readiness(new ReadinessRules(object).judge());
  }

  /** Whether there is nothing left to wait for. */
  public boolean isReady() {
    return progress.isReady();
  }

  /** Whether waiting is no use, as after a Deployment's progress deadline. */
  public boolean isFailed() {
    return progress.isFailed();
  }

  /** Why the object is not ready, in words for people; empty if it is ready. */
  public String reason() {
    return progress.reason();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Readiness that && progress.equals(that.progress);
  }

  @Override
  public int hashCode() {
    return progress.hashCode();
  }

  @Override
  public String toString() {
    return isReady() ? "ready" : (isFailed() ? "failed: " : "not ready: ") + reason();
  }
}
