package dev.kindsmith.common.apply;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What managedFields give away about a server's schema. A class that is older than its CRD, or was
 * declared without list keys, would otherwise divide values as the server does not. Hints are
 * gathered first and then only read; all the items of a list share theirs.
 */
public final class LayoutHints {
  private static final LayoutHints NONE = new LayoutHints();

  private final Map<String, LayoutHints> fields = new HashMap<>();
  private @Nullable LayoutHints items;
  private final Set<String> keyNames = new HashSet<>();
  private final Map<String, @Nullable Object> keyDefaults = new HashMap<>();
  private boolean isDivided;
  private boolean isWhole;

  /** Notes which values one applier or updater owns by parts, and the keys of those parts. */
  public void learnParts(FieldSet owned) {
    isDivided |= !owned.children().isEmpty();
    owned
        .children()
        .forEach(
            (step, below) -> {
              if (step.isKeyed()) {
                learnKeys(Trees.object(step.content()), below);
              }
              grow(step).learnParts(below);
            });
  }

  /** A key that the item's owner did not write, or that is empty, came from a default. */
  private void learnKeys(Map<String, @Nullable Object> keys, FieldSet item) {
    keyNames.addAll(keys.keySet());
    boolean madeTheItem = item.isMember() && !item.isLeaf();
    keys.forEach(
        (name, value) -> {
          if ("".equals(value) || (madeTheItem && item.child(FieldStep.field(name)).isEmpty())) {
            keyDefaults.put(name, value);
          }
        });
  }

  /**
   * Notes the values that have parts although all ownership stops above them. Such a value is
   * atomic, unless it was applied empty and a server filled it: the test must tell which.
   *
   * @param owned the fields of all managers together
   */
  public static void learnWholes(
      MergeLayout layout,
      @Nullable Object value,
      FieldSet owned,
      BiPredicate<SchemaCursor, @Nullable Object> isAtomic) {
    Map<FieldStep, List<@Nullable Object>> parts = layout.parts(value);
    if (owned.isLeaf() && !parts.isEmpty() && !layout.hints().isDivided) {
      layout.hints().isWhole = isAtomic.test(layout.schema(), value);
    }
    parts.forEach(
        (step, values) -> {
          if (values.size() == 1 && !owned.child(step).isEmpty()) {
            layout.hints().grow(step);
            learnWholes(layout.at(step), values.get(0), owned.child(step), isAtomic);
          }
        });
  }

  private LayoutHints grow(FieldStep step) {
    if (step.isField()) {
      return fields.computeIfAbsent(step.name(), name -> new LayoutHints());
    } else if (items == null) {
      items = new LayoutHints();
    }
    return items;
  }

  LayoutHints at(FieldStep step) {
    return Objects.requireNonNullElse(step.isField() ? fields.get(step.name()) : items, NONE);
  }

  boolean isDivided() {
    return isDivided;
  }

  boolean isWhole() {
    return isWhole;
  }

  /** The item's keys, or null if no keys are known. */
  @Nullable Map<String, @Nullable Object> keyOf(@Nullable Object item) {
    if (keyNames.isEmpty()) {
      return null;
    }
    Map<String, @Nullable Object> keys = new HashMap<>(keyDefaults);
    keys.putAll(Trees.pick(item, keyNames));
    return keys;
  }
}
