package dev.kindsmith;

import dev.kindsmith.common.builtin.Minors;
import org.jspecify.annotations.Nullable;

/** A Kubernetes release line, such as 1.34. Immutable, and ordered by age. */
public final class KubernetesMinor implements Comparable<KubernetesMinor> {
  final int number;

  KubernetesMinor(int number) {
    this.number = number;
  }

  /**
   * Reads {@code 1.34}, or a server's whole version, such as {@code v1.34.3-eks-1a2b3c}.
   *
   * @throws IllegalArgumentException if the text is neither
   */
  public static KubernetesMinor parse(String version) {
    Integer number = Minors.parse(version.strip());
    if (number == null) {
      throw new IllegalArgumentException(
          "\"" + version + "\" is not a Kubernetes version, such as 1.34 or v1.34.3.");
    }
    return new KubernetesMinor(number);
  }

  /** The newest one that this release knows. For later ones it knows only upstream's plans. */
  public static KubernetesMinor latestKnown() {
    return new KubernetesMinor(Minors.LATEST);
  }

  @Override
  public int compareTo(KubernetesMinor other) {
    return Integer.compare(number, other.number);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KubernetesMinor that && number == that.number;
  }

  @Override
  public int hashCode() {
    return number;
  }

  /** The two numbers, as in {@code 1.34}. */
  @Override
  public String toString() {
    return Minors.text(number);
  }
}
