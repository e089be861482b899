package dev.kindsmith.testing;

/** A request that could change objects, and what came of it. Immutable. */
public final class FakeWrite {
  private final FakeRequest request;
  private final int code;
  private final boolean changed;

  FakeWrite(FakeRequest request, int code, boolean changed) {
    this.request = request;
    this.code = code;
    this.changed = changed;
  }

  /** What was sent. */
  public FakeRequest request() {
    return request;
  }

  /** The HTTP status of the answer. */
  public int code() {
    return code;
  }

  /** Whether it stored or removed anything. One that was refused, or was needless, did not. */
  public boolean changed() {
    return changed;
  }

  /** Such as {@code APPLY Deployment shop/web: 200, no change}. */
  @Override
  public String toString() {
    return request + ": " + code + (changed ? "" : ", no change");
  }
}
