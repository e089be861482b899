package dev.kindsmith.operator;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Validation;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One request before a validating webhook, and the handler's answer to it. The request is allowed
 * unless the handler rejects something. Not thread-safe.
 *
 * @param <T> the kind's class
 */
public final class Review<T extends K8sObject> {
  /** What is being done to the object. A patch or an apply is a create or an update. */
  public enum Operation {
    CREATE,
    UPDATE,
    DELETE,
    CONNECT
  }

  private final Object request;
  private final Operation operation;
  private final T object;
  private final @Nullable T oldObject;
  private final List<Validation.Violation> violations = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  Review(Object request, Operation operation, T object, @Nullable T oldObject) {
    this.request = request;
    this.operation = operation;
    this.object = object;
    this.oldObject = oldObject;
  }

  /** What is being done. */
  public Operation operation() {
    return operation;
  }

  /** The object as it would be stored; on a delete, the one that would go. */
  public T object() {
    return object;
  }

  /** The stored object, on an update or a delete. */
  public Optional<T> oldObject() {
    return Optional.ofNullable(oldObject);
  }

  /** The subresource that is written, such as {@code status}, if any. */
  public Optional<String> subresource() {
    return Optional.of(Objects.toString(Trees.at(request, "subResource"), ""))
        .filter(name -> !name.isEmpty());
  }

  /** The name of the user who asks, such as {@code system:serviceaccount:shop:deployer}. */
  public String user() {
    return Objects.toString(Trees.at(request, "userInfo", "username"), "");
  }

  /** That user's groups. */
  public List<String> groups() {
    return Trees.array(Trees.at(request, "userInfo", "groups")).stream()
        .map(String::valueOf)
        .toList();
  }

  /** Whether nothing will be stored, in which case the handler must change nothing either. */
  public boolean isDryRun() {
    return Boolean.TRUE.equals(Trees.at(request, "dryRun"));
  }

  /**
   * Refuses the request. Each call adds one violation to the answer.
   *
   * @param path such as {@code spec.ports[0].name}; empty for the whole object
   */
  public void reject(String path, String message) {
    violations.add(
        new Validation.Violation(
            Objects.requireNonNull(path, "path"), Objects.requireNonNull(message, "message")));
  }

  /** Adds a line that clients show, whether or not the request is allowed. */
  public void warn(String message) {
    warnings.add(Objects.requireNonNull(message, "message"));
  }

  List<Validation.Violation> violations() {
    return violations;
  }

  List<String> warnings() {
    return warnings;
  }
}
