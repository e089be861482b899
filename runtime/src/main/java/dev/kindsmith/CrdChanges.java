package dev.kindsmith;

import dev.kindsmith.common.compat.Breakage;
import dev.kindsmith.common.compat.CrdComparison;
import dev.kindsmith.common.compat.CrdFiles;
import dev.kindsmith.common.compat.Harm;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What installing one release's CRDs over another's would break, for stored objects and for
 * clients. This is the check behind {@code @K8sCrd(baseline = ...)}, for CRDs that are files.
 *
 * <p>Immutable and thread-safe.
 */
public final class CrdChanges {
  private final List<Found> found;

  /**
   * One breaking change.
   *
   * @param crd the name of the earlier CRD, such as {@code widgets.example.com}
   * @param version the version that the change is in; empty if it is in the CRD as a whole
   * @param path a field's path, with no step for a list's items; or a setting, such as {@code
   *     names.kind}
   * @param message what changed, whom it harms, and the safe way to the same end
   */
  public record BreakingChange(String crd, String version, String path, String message) {
    /** The CRD's name and the message. */
    @Override
    public String toString() {
      return crd + ": " + message;
    }
  }

  private record Found(String crd, Breakage breakage) {}

  private CrdChanges(List<Found> found) {
    this.found = List.copyOf(found);
  }

  /**
   * Compares each CRD in one YAML or JSON file, or in the files under one folder, with its
   * counterpart in another. Other objects in the files are passed over.
   *
   * @throws IllegalArgumentException if either has no CRD, or one that a server would not take
   */
  public static CrdChanges between(Path before, Path after) throws IOException {
    List<Map<?, ?>> earlier = read(before).all();
    CrdFiles later = read(after);
    List<Found> found = new ArrayList<>();
    for (Map<?, ?> old : earlier) {
      String name = Trees.at(old, "spec", "names", "plural") + "." + Trees.at(old, "spec", "group");
      List<Breakage> breakages;
      try {
        breakages =
            later
                .closestTo(old)
                // Another CRD that was there before is no new form of this one.
                .filter(
                    now ->
                        isSameCrd(old, now)
                            || earlier.stream().noneMatch(other -> isSameCrd(other, now)))
                .map(now -> CrdComparison.breakages(old, now))
                .orElse(
                    List.of(
                        new Breakage(
                            "",
                            ValuePath.TOP.then("name"),
                            false,
                            "is in none of the new files",
                            Harm.UNSERVED)));
      } catch (CrdFiles.Unusable unusable) {
        throw refusal(after, unusable);
      }
      breakages.forEach(breakage -> found.add(new Found(name, breakage)));
    }
    return new CrdChanges(found);
  }

  private static boolean isSameCrd(Map<?, ?> one, Map<?, ?> other) {
    return Stream.of(ValuePath.parse("spec.group"), ValuePath.parse("spec.names.plural"))
        .allMatch(path -> Objects.equals(path.find(one), path.find(other)));
  }

  private static CrdFiles read(Path source) throws IOException {
    CrdFiles crds = new CrdFiles();
    try (Stream<Path> paths = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
        if (file.equals(source) || file.toString().matches("(?is).*\\.(ya?ml|json)")) {
          crds.add(file.toString(), Files.readAllBytes(file));
        }
      }
      if (crds.all().isEmpty()) {
        throw new CrdFiles.Unusable("It has no CustomResourceDefinition.");
      }
    } catch (CrdFiles.Unusable unusable) {
      throw refusal(source, unusable);
    }
    return crds;
  }

  private static IllegalArgumentException refusal(Path source, CrdFiles.Unusable why) {
    return new IllegalArgumentException(source + " cannot be compared. " + why.getMessage());
  }

  /**
   * These changes without those that are meant, named as in {@code @K8sCrd(acceptBreaking = ...)}.
   *
   * @throws IllegalArgumentException if a path matches no change
   */
  public CrdChanges accepting(String... paths) {
    List<Found> open = new ArrayList<>(found);
    for (String path : paths) {
      if (found.stream().noneMatch(change -> change.breakage.isNamedBy(path))) {
        throw new IllegalArgumentException("\"" + path + "\" matches no breaking change.");
      }
      open.removeIf(change -> change.breakage.isNamedBy(path));
    }
    return new CrdChanges(open);
  }

  /** The breaking changes; none if the later CRDs are safe to install. */
  public List<BreakingChange> breaking() {
    return found.stream()
        .map(
            change ->
                new BreakingChange(
                    change.crd,
                    change.breakage.version(),
                    change.breakage.pathText(),
                    change.breakage.description() + ". " + change.breakage.harm().explanation()))
        .toList();
  }

  /** One line for each breaking change. */
  @Override
  public String toString() {
    return found.isEmpty()
        ? "No breaking changes."
        : breaking().stream().map(Object::toString).collect(Collectors.joining("\n"));
  }
}
