package dev.kindsmith.common.value;

import java.util.List;

/** The way to a value inside a document, as messages show it. */
public final class ValuePath {
  private ValuePath() {}

  /** String keys and Integer indexes as text, such as {@code spec.ports[0].name}. */
  public static String format(List<Object> path) {
    StringBuilder text = new StringBuilder();
    for (Object segment : path) {
      if (segment instanceof Integer) {
        text.append('[').append(segment).append(']');
      } else {
        text.append(text.isEmpty() ? "" : ".").append(segment);
      }
    }
    return text.toString();
  }
}
