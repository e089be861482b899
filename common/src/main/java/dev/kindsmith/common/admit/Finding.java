package dev.kindsmith.common.admit;

import java.util.List;

/**
 * A broken constraint. The message never quotes the value, which may be a secret.
 *
 * @param path String keys and Integer indexes
 */
public record Finding(List<Object> path, String message) {
  /** Takes a copy of the path. */
  public Finding {
    path = List.copyOf(path);
  }
}
