package dev.kindsmith;

import dev.kindsmith.internal.patch.Redaction;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.meta.v1.Status;

/** Makes a server's errors safe to log. */
public final class ServerErrors {
  private ServerErrors() {}

  /**
   * The status without the values of sensitive fields. A server quotes what it refuses, and for a
   * bad patch that may be the whole stored object. The status of a kind that has no sensitive field
   * is left as it is.
   *
   * @param kind the class of the object that the request was about
   * @param requestJson the body of the request, or an empty string
   * @throws K8sJsonException if the body is not JSON
   */
  public static Status redact(Status status, Class<? extends K8sObject> kind, String requestJson) {
    Object request = requestJson.isEmpty() ? null : JsonValue.parse(requestJson).toPlain();
    return Status.fromMap(Redaction.of(status.asMap(), Shape.of(kind).cursor(), request));
  }
}
