package dev.kindsmith;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The result of checking an object against its declared or imported constraints, with no cluster.
 *
 * <p>Like a server, the check first prunes the object and fills in defaults, on a copy. It runs CEL
 * rules if {@code kindsmith-cel} is on the class path or the module path. It is thread-safe.
 *
 * <p>A Jackson mapper writes it as {@code valid}, {@code violations} and {@code uncheckedRules}.
 */
@JsonPropertyOrder({"valid", "violations", "uncheckedRules"})
public final class Validation {
  private final List<Violation> violations;
  private final List<String> uncheckedRules;
  private final Verdict verdict;

  private Validation(Verdict verdict) {
    this.verdict = verdict;
    violations =
        verdict.findings().stream()
            .map(found -> new Violation(found.path().toString(), found.message()))
            .toList();
    uncheckedRules = verdict.unchecked().stream().map(Finding::toString).toList();
  }

  /**
   * Checks an object of a generated kind, as a server would on creating it.
   *
   * @throws IllegalArgumentException for a {@link GenericResource}, which has no constraints
   */
  public static Validation check(K8sObject object) {
    return check((Object) object);
  }

  /** Checks the Args of a kind, or of any type inside one. */
  public static Validation check(ArgsOf<?> args) {
    return check((Object) args);
  }

  /**
   * Checks an output of any generated type, such as a spec.
   *
   * @throws IllegalArgumentException unless the value is a generated output or Args
   */
  public static Validation check(Object output) {
    return new Validation(
        new WritePipeline(outputShape(output)).check(Plain.asMap((Slotted) output)));
  }

  /**
   * Checks a change, as a server would on an update. Rules that use {@code oldSelf} run,
   * {@code @Immutable} is enforced, and a value that was already invalid passes while it stays the
   * same.
   *
   * @param before the stored object; each of the two is an output or Args
   * @throws IllegalArgumentException unless both are of one generated type
   */
  public static <T> Validation checkUpdate(T before, T after) {
    Shape type = outputShape(before);
    if (!outputShape(after).equals(type)) {
      throw new IllegalArgumentException(
          "An update keeps its type, but this one goes from "
              + type.className()
              + " to "
              + outputShape(after).className()
              + ".");
    }
    return new Validation(
        new WritePipeline(type)
            .checkUpdate(Plain.asMap((Slotted) before), Plain.asMap((Slotted) after)));
  }

  /** The type of a whole object that has a schema. */
  static Shape outputShape(Object object) {
    if (object instanceof GenericResource) {
      throw new IllegalArgumentException(
          "A GenericResource has no constraints to check. Convert it with as(Class) first.");
    }
    Shape shape = Shape.ofObject(object);
    if (shape.variant() == Variant.PATCH) {
      throw new IllegalArgumentException(
          shape.name()
              + " is a patch, and constraints hold for whole objects. Apply it to one first.");
    }
    return shape.as(Variant.OUTPUT);
  }

  /**
   * Whether a server would take the object.
   *
   * @throws IllegalStateException if that is not known, because there is no violation and a rule
   *     was not run. Most rules need the dependency {@code dev.kindsmith:kindsmith-cel}.
   */
  @JsonProperty
  public boolean isValid() {
    if (violations.isEmpty() && !uncheckedRules.isEmpty()) {
      throw new IllegalStateException(toString());
    }
    return violations.isEmpty();
  }

  /** Every broken constraint in the order of the fields, and then every broken rule. */
  @JsonProperty
  public List<Violation> violations() {
    return violations;
  }

  /**
   * The CEL rules on the values present that were not run; each follows its value's path. With
   * {@code kindsmith-cel}, there are some only if a violation keeps a server from running them too,
   * or if an imported rule does not compile.
   */
  @JsonProperty
  public List<String> uncheckedRules() {
    return uncheckedRules;
  }

  /** A line for each violation, and one that says so if CEL rules were not run. */
  @Override
  public String toString() {
    if (violations.isEmpty()) {
      return uncheckedRules.isEmpty()
          ? "No violations."
          : "Whether the object is valid is not known: " + verdict.whyUnchecked();
    }
    String found = violations.stream().map(Violation::toString).collect(Collectors.joining("\n"));
    return uncheckedRules.isEmpty()
        ? found
        : found + "\nCEL rules that were not run: " + uncheckedRules.size() + ".";
  }

  /**
   * One broken constraint.
   *
   * @param path where the value is, such as {@code spec.ports[0].name}; empty for the whole object
   * @param message what the value must be, or a rule's message; it never shows a sensitive value
   */
  public record Violation(String path, String message) {
    /** The same path, as an object. */
    public FieldPath fieldPath() {
      return new FieldPath(ValuePath.parseOrKey(path));
    }

    /** The path and the message. */
    @Override
    public String toString() {
      return path.isEmpty() ? message : path + ": " + message;
    }
  }
}
