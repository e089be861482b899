package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.value.ValuePath;

/** Paths as a server's answers spell them, which cannot always be read back. */
final class ServerPaths {
  private ServerPaths() {}

  /** With a dot before every key. */
  static String dotted(ValuePath path) {
    StringBuilder text = new StringBuilder();
    for (Object step : path.steps()) {
      text.append(step instanceof Integer ? "[" + step + "]" : text.isEmpty() ? step : "." + step);
    }
    return text.toString();
  }
}
