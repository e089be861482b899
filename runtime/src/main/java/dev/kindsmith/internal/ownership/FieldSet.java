package dev.kindsmith.internal.ownership;

import dev.kindsmith.JsonValue;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One node of a FieldsV1 tree: what a manager owns at and below one place in an object. */
final class FieldSet {
  private final Map<String, FieldSet> fields = new LinkedHashMap<>();
  private final Map<String, FieldSet> items = new LinkedHashMap<>();

  /** The fields that identify this list's items; none if they go by value. */
  private final Set<String> keyNames = new HashSet<>();

  /** As an item of a list: its key fields, or its value. */
  private @Nullable Object key;

  /** The union of FieldsV1 trees. */
  static FieldSet of(List<JsonValue> trees) {
    FieldSet set = new FieldSet();
    trees.forEach(tree -> set.add(tree.toPlain()));
    return set;
  }

  private void add(@Nullable Object tree) {
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(tree).entrySet()) {
      String step = entry.getKey();
      if (step.startsWith("f:")) {
        fields.computeIfAbsent(step.substring(2), unused -> new FieldSet()).add(entry.getValue());
      } else if (step.startsWith("k:") || step.startsWith("v:")) {
        Object itemKey = JsonValue.parse(step.substring(2)).toPlain();
        FieldSet item = items.computeIfAbsent(Canonical.text(itemKey), unused -> new FieldSet());
        item.key = itemKey;
        item.add(entry.getValue());
        if (step.startsWith("k:")) {
          keyNames.addAll(Trees.object(itemKey).keySet());
        }
      }
    }
  }

  /** Whether ownership stops here: at a scalar, an atomic value, or one that was applied empty. */
  boolean isLeaf() {
    return fields.isEmpty() && items.isEmpty();
  }

  Map<String, FieldSet> fields() {
    return fields;
  }

  /** The set below a field, which is empty if nothing there is owned. */
  FieldSet field(String name) {
    return fields.getOrDefault(name, new FieldSet());
  }

  /** The owned items, by the identity that {@link #identify} gives them in a live list. */
  Map<String, FieldSet> items() {
    return items;
  }

  FieldSet item(String identity) {
    return items.getOrDefault(identity, new FieldSet());
  }

  String identify(@Nullable Object item) {
    return Canonical.text(keyNames.isEmpty() ? item : Trees.pick(item, keyNames));
  }

  /**
   * The live identity of each owned item, by the identity that it had in the intent. The two differ
   * where a server filled in part of a key, such as a port's protocol.
   */
  Map<String, String> liveIdentities() {
    Map<String, String> live = new HashMap<>();
    items.forEach(
        (identity, item) ->
            live.put(
                item.isLeaf() ? identity : identify(Trees.pick(item.key, item.fields.keySet())),
                identity));
    return live;
  }
}
