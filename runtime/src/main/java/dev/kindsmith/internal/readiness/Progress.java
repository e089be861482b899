package dev.kindsmith.internal.readiness;

/**
 * How far an object has come.
 *
 * @param isFailed whether waiting is no use
 * @param reason why the object is not ready; empty if it is
 */
public record Progress(boolean isFailed, String reason) {
  static final Progress READY = new Progress(false, "");

  static Progress waiting(String reason) {
    return new Progress(false, reason);
  }

  static Progress failed(String reason) {
    return new Progress(true, reason);
  }

  public boolean isReady() {
    return reason.isEmpty();
  }
}
