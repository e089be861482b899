package dev.kindsmith.common.apply;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an apply does if it is forced. Without force, a server refuses one that has conflicts.
 *
 * @param object it shares parts with the live object and the configuration
 * @param conflicts for each other owner, the fields that the apply takes from it
 */
public record ApplyOutcome(
    Map<String, @Nullable Object> object, List<Claim> claims, List<Claim> conflicts) {
  /** A path as a server's conflicts have it, such as {@code .spec.ports[port=80].name}. */
  public static String describe(List<FieldStep> path) {
    return path.stream().map(FieldStep::toString).collect(Collectors.joining());
  }

  /** A server's message for the conflicts. */
  public static String describeConflicts(List<Claim> conflicts) {
    List<String> lines = new ArrayList<>();
    for (Claim owner : conflicts.stream().sorted(Comparator.comparing(Claim::manager)).toList()) {
      lines.add("conflicts with " + owner.describeOwner() + ":");
      owner.fields().paths().forEach(path -> lines.add("- " + describe(path)));
    }
    int count = lines.size() - conflicts.size();
    Claim first = conflicts.get(0);
    return count > 1
        ? "Apply failed with " + count + " conflicts: " + String.join("\n", lines)
        : "Apply failed with 1 conflict: conflict with %s: %s"
            .formatted(first.describeOwner(), describe(first.fields().paths().get(0)));
  }
}
