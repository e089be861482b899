package dev.kindsmith.common.builtin;

import dev.kindsmith.common.schema.GroupVersionKind;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The life of one version of a built-in kind. A minor is null if there is none, or it is unknown.
 *
 * @param successor the group and kind, joined by a slash, among whose versions the replacement is
 */
public record KindHistory(
    String apiVersion,
    String kind,
    @Nullable Integer introduced,
    @Nullable Integer deprecated,
    @Nullable Integer removed,
    String successor) {
  /** Every version of every kind, by group. */
  public static final List<KindHistory> ALL =
      FactFile.read("kind-history.txt").stream().map(KindHistory::of).toList();

  private static final Map<List<String>, KindHistory> BY_NAME =
      ALL.stream().collect(Collectors.toMap(row -> List.of(row.apiVersion, row.kind), row -> row));

  /** Kubernetes' own order: alpha, beta, stable, and within each by number. */
  private static final Comparator<KindHistory> MATURITY =
      Comparator.comparingInt(KindHistory::stability).thenComparing(KindHistory::apiVersion);

  private static KindHistory of(FactFile.Row row) {
    return new KindHistory(
        row.word(0),
        row.word(1),
        row.minor(2),
        row.minor(3),
        row.minor(4),
        Objects.requireNonNullElse(row.optional(5), family(row.word(0), row.word(1))));
  }

  /** The history of a kind, or null if it is not built in. */
  public static @Nullable KindHistory find(String apiVersion, String kind) {
    return BY_NAME.get(List.of(apiVersion, kind));
  }

  /** Whether a server of the minor can serve this version. */
  public boolean existsIn(int minor) {
    return (introduced == null || introduced <= minor) && !isRemovedIn(minor);
  }

  public boolean isDeprecatedIn(int minor) {
    return deprecated != null && deprecated <= minor;
  }

  public boolean isRemovedIn(int minor) {
    return removed != null && removed <= minor;
  }

  /**
   * The most mature successor that the minor has; null if there is none, or no end is planned.
   * Upstream's own pointer is not used: it often names a version that has since been removed as
   * well.
   */
  public @Nullable KindHistory replacementIn(int minor) {
    if (deprecated == null && removed == null) {
      return null;
    }
    boolean moved = !successor.equals(family(apiVersion, kind));
    return ALL.stream()
        .filter(other -> family(other.apiVersion, other.kind).equals(successor))
        .filter(other -> other.existsIn(minor) && (moved || MATURITY.compare(other, this) > 0))
        .max(MATURITY)
        .orElse(null);
  }

  /** What a user of the minor should know, in sentences; empty if its end is not planned. */
  public String adviceIn(int minor) {
    if (deprecated == null && removed == null) {
      return "";
    }
    String deprecation = deprecated == null ? "" : "deprecates it in " + Minors.text(deprecated);
    String removal = removed == null ? "" : "removes it in " + Minors.text(removed);
    KindHistory replacement = replacementIn(minor);
    return "Kubernetes "
        + deprecation
        + (deprecation.isEmpty() || removal.isEmpty() ? "" : " and ")
        + removal
        + "."
        + (replacement == null
            ? ""
            : " Use %s %s.".formatted(replacement.apiVersion, replacement.kind));
  }

  private int stability() {
    return apiVersion.contains("alpha") ? 0 : apiVersion.contains("beta") ? 1 : 2;
  }

  private static String family(String apiVersion, String kind) {
    return GroupVersionKind.of(apiVersion, kind).groupKind();
  }
}
