package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Collects an import's errors, so that one bad field hides neither the others nor the good. */
public final class Problems {
  /** One mistake in a generated CRD tends to recur hundreds of times. */
  private static final int MOST_REPORTED = 20;

  private final Origin origin;
  private final Set<Problem> found = new LinkedHashSet<>();

  public Problems(Origin origin) {
    this.origin = origin;
  }

  public void add(Message message, Object... arguments) {
    found.add(message.at(origin, arguments));
  }

  /** Runs the work as far as its input is good. */
  public void attempt(Runnable work) {
    try {
      work.run();
    } catch (BadInput bad) {
      found.add(bad.at(origin));
    }
  }

  /** The work's result, or the fallback if its input is bad. */
  public <T> T attempt(Supplier<T> work, T fallback) {
    try {
      return work.get();
    } catch (BadInput bad) {
      found.add(bad.at(origin));
      return fallback;
    }
  }

  public int count() {
    return found.size();
  }

  public List<Problem> list() {
    return found.stream().limit(MOST_REPORTED).toList();
  }
}
