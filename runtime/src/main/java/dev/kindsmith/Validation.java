package dev.kindsmith;

import dev.kindsmith.common.admit.Checker;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The result of checking an object against its declared or imported constraints, with no cluster.
 *
 * <p>Like a server, the check first drops nulls and fills in defaults, on a copy. It does not run
 * CEL rules, and it leaves a resource's own metadata to the server.
 */
public final class Validation {

  private final List<Violation> violations;
  private final List<String> uncheckedRules;

  private Validation(Checker checker) {
    violations =
        checker.findings().stream()
            .map(found -> ViolationPaths.at(found.path(), found.message()))
            .toList();
    uncheckedRules =
        checker.rules().stream()
            .map(rule -> located(rule.path().dotted(), rule.message()))
            .toList();
  }

  /**
   * Checks an object of a generated kind.
   *
   * @throws IllegalArgumentException for a {@link GenericResource}, which has no constraints
   */
  public static Validation check(K8sObject object) {
    if (object instanceof GenericResource) {
      throw new IllegalArgumentException(
          "A GenericResource has no constraints to check. Convert it with as(Class) first.");
    }
    return check(object.getClass(), object.asMap());
  }

  /** Checks the Args of a kind, or of any type inside one. */
  public static Validation check(ArgsOf<?> args) {
    return check(args.getClass(), args.asMap());
  }

  private static Validation check(Class<?> type, Map<String, ?> object) {
    Shape linked = Shape.of(type).as(Variant.OUTPUT);
    boolean builtIn = linked.serving().builtIn();
    return new Validation(
        Checker.ofObject(linked, object, builtIn ? Checker.Mode.BUILT_IN : Checker.Mode.CUSTOM));
  }

  /** Whether there is no violation. A server may still refuse the object for a CEL rule. */
  public boolean isValid() {
    return violations.isEmpty();
  }

  /** Every broken constraint, in the order of the fields. */
  public List<Violation> violations() {
    return violations;
  }

  /**
   * The CEL rules on the values present, which only a server runs; each follows its value's path.
   */
  public List<String> uncheckedRules() {
    return uncheckedRules;
  }

  /** A line for each violation, and one that says so if CEL rules were left to the server. */
  @Override
  public String toString() {
    String found =
        isValid()
            ? "No violations."
            : violations.stream().map(Violation::toString).collect(Collectors.joining("\n"));
    return uncheckedRules.isEmpty()
        ? found
        : found + "\nCEL rules left to the server: " + uncheckedRules.size() + ".";
  }

  private static String located(String path, String text) {
    return path.isEmpty() ? text : path + ": " + text;
  }

  /**
   * One broken constraint.
   *
   * @param path where the value is, such as {@code spec.ports[0].name}; empty for the whole object
   * @param message what the value must be; it never quotes the value, which may be sensitive
   */
  public record Violation(String path, String message) {
    /** Where the value is, with each key whole. */
    public FieldPath fieldPath() {
      return new FieldPath(ViolationPaths.of(this));
    }

    /** The path and the message. */
    @Override
    public String toString() {
      return located(path, message);
    }
  }
}
