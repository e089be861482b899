package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.manifest.DocumentPlace;
import dev.kindsmith.internal.manifest.LocatedProblem;
import dev.kindsmith.internal.manifest.ReadObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One object of a manifest, with its lines and its problems; or text that gave no object. An item
 * of a {@code List} is a document of its own. Immutable.
 */
public final class ManifestDocument {
  private final DocumentPlace place;
  private final @Nullable K8sObject object;
  private final List<ManifestProblem> problems;
  private final @Nullable String skipReason;

  ManifestDocument(ReadObject read) {
    this.place = read.place();
    this.object = read.object();
    this.problems =
        read.problems().stream()
            .map(ManifestProblem::new)
            .sorted(Comparator.comparingInt(ManifestProblem::line))
            .toList();
    this.skipReason = read.skipReason();
  }

  /** The file's path, or the name given to the stream. */
  public String source() {
    return place.source();
  }

  /**
   * The object, even if it has unknown fields or breaks a constraint. Empty if a value does not fit
   * its type, or the text is no object.
   */
  public Optional<K8sObject> object() {
    return Optional.ofNullable(object);
  }

  /**
   * The line of a value, counted from 1. For one that is absent, the line of the nearest value that
   * would enclose it.
   */
  public int line(FieldPath path) {
    return place.line(path.steps);
  }

  /** Every problem, in the order of the lines. */
  public List<ManifestProblem> problems() {
    return problems;
  }

  /** Why this is no manifest, such as "a Helm template". It then has no object and no problem. */
  public Optional<String> skipReason() {
    return Optional.ofNullable(skipReason);
  }

  /**
   * What the object uses that a minor deprecates, no longer serves or does not yet have: its
   * version of its kind, then its fields.
   */
  public List<ManifestProblem> deprecationsIn(KubernetesMinor target) {
    if (object == null) {
      return List.of();
    }
    List<LocatedProblem> found = new ArrayList<>();
    ApiLifecycle.of(object.apiVersion(), object.kind())
        .filter(kind -> kind.stageIn(target) != ApiLifecycle.Stage.CURRENT)
        .map(
            kind ->
                kind.stageIn(target) == ApiLifecycle.Stage.NOT_INTRODUCED
                    ? "Kubernetes " + target + " does not have " + kind + " yet."
                    : kind.adviceIn(target))
        .ifPresent(advice -> found.add(place.problem(ValuePath.TOP.then("apiVersion"), advice)));
    DeprecatedField.findIn(object, target)
        .forEach(field -> found.add(place.problem(field.fieldPath().steps, field.advice())));
    return found.stream().map(ManifestProblem::new).toList();
  }

  /** The file, the line and the object's kind and name. */
  @Override
  public String toString() {
    return (source() + ":" + place.line(ValuePath.TOP) + " " + place.title()).strip();
  }
}
