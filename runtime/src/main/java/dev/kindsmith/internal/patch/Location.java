package dev.kindsmith.internal.patch;

import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way from the top of a tree to a value, for messages. */
public record Location(@Nullable Location parent, Object step) {
  public static final Location TOP = new Location(null, "");

  /** One key or index further in. */
  Location then(Object next) {
    return new Location(this, next);
  }

  /** The error for something here that a format cannot express. It must quote no value. */
  public IllegalArgumentException refuse(String problem) {
    List<Object> steps = new ArrayList<>();
    for (Location at = this; at.parent != null; at = at.parent) {
      steps.add(at.step);
    }
    Collections.reverse(steps);
    return new IllegalArgumentException(
        (steps.isEmpty() ? "The object" : Mismatch.format(steps)) + " " + problem);
  }
}
