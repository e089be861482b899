package dev.kindsmith.processor.importer;

import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Collects an import's errors, so that one bad field hides neither the others nor the good. */
final class Problems {
  /** One mistake in a generated CRD tends to recur hundreds of times. */
  private static final int MOST_REPORTED = 20;

  private final Origin origin;
  private final Set<Problem> found = new LinkedHashSet<>();

  Problems(Origin origin) {
    this.origin = origin;
  }

  void add(Message message, Object... arguments) {
    found.add(message.at(origin, arguments));
  }

  /** Runs the work as far as its input is good. */
  void attempt(Runnable work) {
    try {
      work.run();
    } catch (BadInput bad) {
      found.add(bad.at(origin));
    }
  }

  /** The work's result, or the fallback if its input is bad. */
  <T> T attempt(Supplier<T> work, T fallback) {
    try {
      return work.get();
    } catch (BadInput bad) {
      found.add(bad.at(origin));
      return fallback;
    }
  }

  int count() {
    return found.size();
  }

  List<Problem> list() {
    return found.stream().limit(MOST_REPORTED).toList();
  }
}
