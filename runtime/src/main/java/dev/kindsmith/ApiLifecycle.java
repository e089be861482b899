package dev.kindsmith;

import dev.kindsmith.common.builtin.KindHistory;
import dev.kindsmith.common.builtin.Minors;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When Kubernetes introduced, deprecated and removed one version of a built-in kind, or plans to.
 * It needs no generated class, and so also knows versions that are long gone. Immutable.
 */
public final class ApiLifecycle {
  /** Where a version of a kind stands in one minor. */
  public enum Stage {
    /** A later minor introduces it. */
    NOT_INTRODUCED,
    /** A server can serve it, though an alpha or beta version may have to be switched on. */
    CURRENT,
    /** A server can serve it, and warns those who use it. */
    DEPRECATED,
    /** No server serves it any more. */
    REMOVED
  }

  private final KindHistory history;

  private ApiLifecycle(KindHistory history) {
    this.history = history;
  }

  /** The facts for a kind such as {@code extensions/v1beta1} Ingress; empty for a custom kind. */
  public static Optional<ApiLifecycle> of(String apiVersion, String kind) {
    return Optional.ofNullable(KindHistory.find(apiVersion, kind)).map(ApiLifecycle::new);
  }

  /** Every version of every built-in kind that this release knows, by group. */
  public static List<ApiLifecycle> all() {
    return KindHistory.ALL.stream().map(ApiLifecycle::new).toList();
  }

  /** The group and version, as objects spell them. */
  public String apiVersion() {
    return history.apiVersion();
  }

  /** The kind. */
  public String kind() {
    return history.kind();
  }

  /** The first minor that has it; empty if upstream does not say. */
  public Optional<KubernetesMinor> introducedIn() {
    return Optional.ofNullable(history.introduced()).map(KubernetesMinor::new);
  }

  /** The minor that deprecates it. An alpha version may be removed without one. */
  public Optional<KubernetesMinor> deprecatedIn() {
    return Optional.ofNullable(history.deprecated()).map(KubernetesMinor::new);
  }

  /** The first minor that no longer serves it. */
  public Optional<KubernetesMinor> removedIn() {
    return Optional.ofNullable(history.removed()).map(KubernetesMinor::new);
  }

  /** Where it stands in the target. */
  public Stage stageIn(KubernetesMinor target) {
    if (history.isRemovedIn(target.number)) {
      return Stage.REMOVED;
    } else if (!history.existsIn(target.number)) {
      return Stage.NOT_INTRODUCED;
    }
    return history.isDeprecatedIn(target.number) ? Stage.DEPRECATED : Stage.CURRENT;
  }

  /** What to use instead in the {@linkplain KubernetesMinor#latestKnown latest known} minor. */
  public Optional<ApiLifecycle> replacement() {
    return replacementIn(new KubernetesMinor(Minors.LATEST));
  }

  /**
   * The most mature successor that the target serves, if its end is planned. It may be another
   * kind.
   */
  public Optional<ApiLifecycle> replacementIn(KubernetesMinor target) {
    return Optional.ofNullable(history.replacementIn(target.number)).map(ApiLifecycle::new);
  }

  /**
   * Its deprecation, its removal and its replacement in the target, in sentences for a message.
   * Empty if its end is not planned.
   */
  public String adviceIn(KubernetesMinor target) {
    return history.adviceIn(target.number);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ApiLifecycle that && history.equals(that.history);
  }

  @Override
  public int hashCode() {
    return history.hashCode();
  }

  @Override
  public String toString() {
    return apiVersion() + " " + kind();
  }
}
