package dev.kindsmith.testing.internal.request;

/** Sees each request for objects. Calls come one at a time. */
public interface CallObserver {
  /** Called first. It may refuse the request with an {@link ApiError}. */
  void before(ApiCall call);

  /** Called last, with the HTTP status and whether the store has changed. */
  void after(ApiCall call, int code, boolean changed);
}
