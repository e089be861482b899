package dev.kindsmith.testing;

/** What a request asks of a server. */
public enum ApiVerb {
  GET,
  LIST,
  WATCH,
  /** Also a pod's eviction. */
  CREATE,
  /** A replace: an HTTP PUT. */
  UPDATE,
  /** A merge patch, a strategic merge patch or a JSON patch. */
  PATCH,
  /** A server-side apply. */
  APPLY,
  DELETE,
  DELETE_COLLECTION;

  /** Whether this can change objects. */
  public boolean isWrite() {
    return this != GET && this != LIST && this != WATCH;
  }
}
