package dev.kindsmith.common.apply;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Goes between values and field sets. No value that is passed in is changed. */
public final class ValueFields {
  private ValueFields() {}

  /** Told of an owned field that the value lacks. */
  public interface Gaps {
    /** The value to put in the field's place, or null for none. */
    @Nullable Object fill(SchemaCursor parent, String field);
  }

  /**
   * The paths that applying the value claims. A struct's field that has parts is not claimed
   * itself, so it lasts only as long as they do; a map's key and a list's item are.
   */
  static FieldSet of(@Nullable Object value, MergeLayout layout) {
    SortedMap<FieldStep, FieldSet> children = new TreeMap<>();
    layout
        .parts(value)
        .forEach(
            (step, values) -> {
              Object part = values.get(0);
              FieldSet below = values.size() > 1 ? FieldSet.SELF : of(part, layout.at(step));
              boolean isClaimed = !layout.declares(step) || Map.of().equals(part);
              children.put(step, isClaimed ? below.asMember(true) : below);
            });
    return new FieldSet(!layout.divides(value), children);
  }

  /** The set, with each struct field that leads to a member made a member too. */
  static FieldSet withEnclosingFields(FieldSet set, MergeLayout layout) {
    return set.map(
        set.isMember(),
        (step, below) -> {
          FieldSet widened = withEnclosingFields(below, layout.at(step));
          return layout.declares(step) ? widened.asMember(true) : widened;
        });
  }

  /** The value without the set's members. As on a server, one that this empties becomes null. */
  static @Nullable Object remove(@Nullable Object value, FieldSet set, MergeLayout layout) {
    if (set.children().isEmpty() || !layout.divides(value)) {
      return value;
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    List<@Nullable Object> items = new ArrayList<>();
    Trees.object(value)
        .forEach(
            (name, part) -> {
              FieldStep step = FieldStep.field(name);
              if (!set.child(step).isMember()) {
                fields.put(name, remove(part, set.child(step), layout.at(step)));
              }
            });
    for (Object item : Trees.array(value)) {
      FieldStep step = layout.stepTo(item);
      if (!set.child(step).isMember()) {
        items.add(remove(item, set.child(step), layout.at(step)));
      }
    }
    return !fields.isEmpty() ? fields : !items.isEmpty() ? items : null;
  }

  /** The parts of the value that are in the set: what its owner would apply to keep them. */
  public static @Nullable Object extract(
      @Nullable Object value, FieldSet set, MergeLayout layout, Gaps gaps) {
    if (!layout.divides(value)) {
      return value;
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    List<@Nullable Object> items = new ArrayList<>();
    Map<FieldStep, List<@Nullable Object>> parts = layout.parts(value);
    parts.forEach(
        (step, values) -> {
          if (!set.child(step).isEmpty()) {
            Object part = extract(values.get(0), set.child(step), layout.at(step), gaps);
            if (step.isField()) {
              fields.put(step.name(), part);
            } else {
              items.add(part);
            }
          }
        });
    for (FieldStep step : set.children().keySet()) {
      if (step.isField() && !parts.containsKey(step)) {
        Object filler = gaps.fill(layout.schema(), step.name());
        if (filler != null) {
          fields.put(step.name(), filler);
        }
      }
    }
    return value instanceof List<?> ? items : fields;
  }
}
