package dev.kindsmith;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whether an object has become what its spec asks for, judged by its status. Immutable. */
public final class Readiness {
  static final Readiness READY = new Readiness(false, "");

  private final boolean failed;
  private final String reason;

  private Readiness(boolean failed, String reason) {
    this.failed = failed;
    this.reason = reason;
  }

  /**
   * Judges an object of any kind, typed or generic. Workloads are ready when their rollout has
   * finished, Jobs when they are complete, and custom resources when their {@code Ready} condition
   * is true. A kind that reports no progress, such as a ConfigMap or a custom kind whose status has
   * no conditions, is ready once it exists.
   */
  public static Readiness of(K8sObject object) {
    return new ReadinessRules(object).judge();
  }

  static Readiness waiting(String reason) {
    return new Readiness(false, reason);
  }

  static Readiness failed(String reason) {
    return new Readiness(true, reason);
  }

  /** Whether there is nothing left to wait for. */
  public boolean isReady() {
    return reason.isEmpty();
  }

  /** Whether waiting is no use, as after a Deployment's progress deadline. */
  public boolean isFailed() {
    return failed;
  }

  /** Why the object is not ready, in words for people; empty if it is ready. */
  public String reason() {
    return reason;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Readiness that && failed == that.failed && reason.equals(that.reason);
  }

  @Override
  public int hashCode() {
    return Objects.hash(failed, reason);
  }

  @Override
  public String toString() {
    return isReady() ? "ready" : (failed ? "failed: " : "not ready: ") + reason;
  }
}
