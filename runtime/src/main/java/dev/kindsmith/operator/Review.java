package dev.kindsmith.operator;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Validation;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.webhook.AdmissionRequest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One request before an admission webhook, and the handler's answer to it. The request is allowed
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

  /**
   * The object as it would be stored; on a delete, the one that would go. If this throws and the
   * handler lets it pass, the request is refused with the reason.
   *
   * @throws dev.kindsmith.K8sJsonException on a delete, if the class cannot read the stored object
   * @throws IllegalStateException if the request carries a {@link #subresourceObject} instead
   */
  public T object() {
    return request.object();
  }

  /**
   * The stored object, on an update or a delete. It is decoded by this call, so a handler that does
   * not need it lets an object that the class cannot read be repaired.
   *
   * @throws dev.kindsmith.K8sJsonException if the class cannot read it
   */
  public Optional<T> oldObject() {
    return request.oldObject();
  }

  /** The object's name. It is empty on a create that leaves the name to the server. */
  public Optional<String> name() {
    return text("name");
  }

  /** The object's namespace, unless its kind is cluster-scoped. */
  public Optional<String> namespace() {
    return text("namespace");
  }

  /** The subresource that the request is for, such as {@code status} or {@code scale}, if any. */
  public Optional<String> subresource() {
    return text("subResource");
  }

  /**
   * What a request for a subresource carries in place of the object, if anything: a {@code Scale},
   * an {@code Eviction}, or the options of a connection, such as {@code PodExecOptions}.
   */
  public Optional<GenericResource> subresourceObject() {
    return request.subresourceObject(/* isOld= */ false);
  }

  /** The {@link #subresourceObject} as it was, on an update. */
  public Optional<GenericResource> oldSubresourceObject() {
    return request.subresourceObject(/* isOld= */ true);
  }

  private Optional<String> text(String field) {
    return Optional.of(request.body().text(field)).filter(text -> !text.isEmpty());
  }

  /** The name of the user who asks, such as {@code system:serviceaccount:shop:deployer}. */
  public String user() {
    return Trees.text(request.body().tree("userInfo"), "username");
  }

  /** That user's groups. */
  public List<String> groups() {
    return Trees.texts(request.body().tree("userInfo"), "groups");
  }

  /** Whether nothing will be stored, in which case the handler must change nothing either. */
  public boolean isDryRun() {
    return Boolean.parseBoolean(request.body().text("dryRun"));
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
