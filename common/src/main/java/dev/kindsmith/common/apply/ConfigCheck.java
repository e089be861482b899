package dev.kindsmith.common.apply;

import dev.kindsmith.common.schema.Facet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the lists of an apply configuration that cannot be merged. */
public final class ConfigCheck {
  private ConfigCheck() {}

  /** A line for each item that lacks its keys or repeats another's, in a server's words. */
  public static List<String> problems(@Nullable Object config, MergeLayout layout) {
    List<String> problems = new ArrayList<>();
    check(config, layout, new ArrayDeque<>(), problems);
    return problems;
  }

  private static void check(
      @Nullable Object value, MergeLayout layout, Deque<FieldStep> path, List<String> problems) {
    layout
        .parts(value)
        .forEach(
            (step, values) -> {
              String problem = step.isField() ? null : itemProblem(step, values, layout);
              if (problem != null) {
                problems.add(ApplyOutcome.describe(List.copyOf(path)) + ": " + problem);
              } else {
                path.addLast(step);
                check(values.get(0), layout.at(step), path, problems);
                path.removeLast();
              }
            });
  }

  private static @Nullable String itemProblem(
      FieldStep step, List<@Nullable Object> items, MergeLayout list) {
    if (items.get(0) == null) {
      return "associative list may not have a null element";
    } else if (step.isKeyed() && Map.of().equals(step.content())) {
      return "associative list with keys has an element that omits all key fields";
    } else if (items.size() > 1) {
      return "duplicate entries" + (list.schema().has(Facet.SENSITIVE) ? "" : " for key " + step);
    }
    return null;
  }
}
