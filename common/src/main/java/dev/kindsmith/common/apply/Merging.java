package dev.kindsmith.common.apply;

import dev.kindsmith.common.value.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays an apply configuration over a live value. Neither is changed, and nothing is removed. */
final class Merging {
  private Merging() {}

  static @Nullable Object merge(
      @Nullable Object live, @Nullable Object config, MergeLayout layout) {
    if (!layout.divides(live) || Map.of().equals(live) || List.of().equals(live)) {
      return config;
    } else if (config == null) {
      // A null has no parts to add, so it leaves the live ones alone.
      return live;
    } else if (live instanceof List<?> had && config instanceof List<?> wanted) {
      return mergeItems(had, wanted, layout);
    } else if (!(live instanceof Map<?, ?> && config instanceof Map<?, ?>)) {
      return config;
    }
    Map<String, @Nullable Object> merged = new LinkedHashMap<>(Trees.object(live));
    Trees.object(config)
        .forEach(
            (name, value) ->
                merged.put(name, merge(merged.get(name), value, layout.at(FieldStep.field(name)))));
    return merged;
  }

  /**
   * The configuration's items keep its order. Each other item stays where it is among those that do
   * not have to move, and a new item comes just before the next one that both lists have.
   */
  private static List<@Nullable Object> mergeItems(
      List<?> live, List<?> config, MergeLayout layout) {
    Map<FieldStep, List<@Nullable Object>> had = layout.parts(live);
    Map<FieldStep, @Nullable Object> wanted = new LinkedHashMap<>();
    for (Object item : config) {
      FieldStep step = layout.stepTo(item);
      List<@Nullable Object> old = had.getOrDefault(step, List.of());
      // Live items that share a key are all replaced.
      wanted.put(step, old.size() == 1 ? merge(old.get(0), item, layout.at(step)) : item);
    }
    Deque<FieldStep> unplaced = new ArrayDeque<>(wanted.keySet());
    Deque<FieldStep> anchors = new ArrayDeque<>(unplaced);
    anchors.removeIf(step -> !had.containsKey(step));
    List<@Nullable Object> merged = new ArrayList<>();
    for (Object item : live) {
      FieldStep step = layout.stepTo(item);
      if (!wanted.containsKey(step)) {
        merged.add(item);
      } else if (step.equals(anchors.peek())) {
        anchors.pop();
        FieldStep next;
        do {
          next = unplaced.pop();
          merged.add(wanted.get(next));
        } while (!next.equals(step));
      } else if (anchors.isEmpty() && !unplaced.isEmpty()) {
        // The place of a repeated key is free for a new item.
        merged.add(wanted.get(unplaced.pop()));
      }
    }
    unplaced.forEach(step -> merged.add(wanted.get(step)));
    return merged;
  }
}
