package dev.kindsmith.fabric8;

import io.fabric8.kubernetes.client.KubernetesClientException;

/** The end of a wait for an object that did not become ready. */
public final class NotReadyException extends KubernetesClientException {
  private static final long serialVersionUID = 1L;

  /** The last reason. */
  private final String reason;

  /** Whether time ran out. */
  private final boolean timeout;

  NotReadyException(String summary, String reason, boolean timeout) {
    super(summary + ": " + reason);
    this.reason = reason;
    this.timeout = timeout;
  }

  /** Why the object was not ready when it was last seen. */
  public String reason() {
    return reason;
  }

  /** True if time ran out; false if the object failed or was deleted. */
  public boolean isTimeout() {
    return timeout;
  }
}
