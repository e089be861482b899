package dev.kindsmith.common.apply;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the value at one place is divided among managers: whole, by field or by item. Where the
 * schema is silent, objects go by field and all else is whole.
 *
 * @param hints what a server's own records say of the place; it overrules the schema
 */
public record MergeLayout(SchemaCursor schema, LayoutHints hints) {
  /** The layout that the schema alone gives. */
  public static MergeLayout of(SchemaCursor schema) {
    return new MergeLayout(schema, new LayoutHints());
  }

  /** The layout one step further in. */
  public MergeLayout at(FieldStep step) {
    return new MergeLayout(
        step.isField() ? schema.child(step.name()) : schema.item(), hints.at(step));
  }

  /** Whether the step leads to a field that a struct declares, rather than to a key or an item. */
  boolean declares(FieldStep step) {
    return step.isField() && schema.fields().containsKey(step.name());
  }

  /** Whether different managers can own different parts of the value. */
  boolean divides(@Nullable Object value) {
    if (hints.isWhole() || !(value instanceof Map<?, ?> || value instanceof List<?>)) {
      return false;
    } else if (hints.isDivided()) {
      return true;
    }
    return value instanceof Map<?, ?> ? !schema.isAtomic() : mergesItems();
  }

  private boolean mergesItems() {
    return schema.is(ValueKind.LIST) && !schema.isAtomic();
  }

  /** The step to an item of a list that is divided. */
  FieldStep stepTo(@Nullable Object item) {
    Map<String, @Nullable Object> keys = hints.keyOf(item);
    if (keys == null && !schema.listKeys().isEmpty()) {
      keys = item instanceof Map<?, ?> ? Trees.object(schema.keyOf(item)) : Map.of();
    }
    return keys == null ? FieldStep.value(item) : FieldStep.keys(keys);
  }

  /**
   * The parts of a value, in order, or none if it is whole. A step has several values where an
   * update gave a list's items the same key.
   */
  public Map<FieldStep, List<@Nullable Object>> parts(@Nullable Object value) {
    Map<FieldStep, List<@Nullable Object>> parts = new LinkedHashMap<>();
    if (divides(value)) {
      Trees.object(value)
          .forEach(
              (name, part) -> parts.put(FieldStep.field(name), Collections.singletonList(part)));
      for (Object item : Trees.array(value)) {
        parts.computeIfAbsent(stepTo(item), step -> new ArrayList<>()).add(item);
      }
    }
    return parts;
  }
}
