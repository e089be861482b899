package dev.kindsmith.operator;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Validation;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.webhook.AdmissionRequest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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

  private final AdmissionRequest<T> request;

  Review(AdmissionRequest<T> request) {
    this.request = request;
  }

  /** What is being done. */
  public Operation operation() {
    return Operation.valueOf(request.operation());
  }

  /** The object as it would be stored; on a delete, the one that would go. */
  public T object() {
    return request.object();
  }

  /** The stored object, on an update or a delete. */
  public Optional<T> oldObject() {
    return Optional.ofNullable(request.oldObject());
  }

  /** The subresource that is written, such as {@code status}, if any. */
  public Optional<String> subresource() {
    return Optional.of(Objects.toString(Trees.at(request.json(), "subResource"), ""))
        .filter(name -> !name.isEmpty());
  }

  /** The name of the user who asks, such as {@code system:serviceaccount:shop:deployer}. */
  public String user() {
    return Objects.toString(Trees.at(request.json(), "userInfo", "username"), "");
  }

  /** That user's groups. */
  public List<String> groups() {
    return Trees.array(Trees.at(request.json(), "userInfo", "groups")).stream()
        .map(String::valueOf)
        .toList();
  }

  /** Whether nothing will be stored, in which case the handler must change nothing either. */
  public boolean isDryRun() {
    return Boolean.TRUE.equals(Trees.at(request.json(), "dryRun"));
  }

  /**
   * Refuses the request. Each call adds one violation to the answer.
   *
   * @param path such as {@code spec.ports[0].name}; empty for the whole object
   */
  public void reject(String path, String message) {
    request
        .violations()
        .add(
            new Validation.Violation(
                Objects.requireNonNull(path, "path"), Objects.requireNonNull(message, "message")));
  }

  /** Adds a line that clients show, whether or not the request is allowed. */
  public void warn(String message) {
    request.warnings().add(Objects.requireNonNull(message, "message"));
  }
}
