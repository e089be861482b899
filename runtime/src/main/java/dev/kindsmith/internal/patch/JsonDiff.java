package dev.kindsmith.internal.patch;

import dev.kindsmith.common.diff.Alignment;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.Equality;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a JSON patch, RFC 6902. */
public final class JsonDiff {
  /** A server refuses more than 10,000 operations, and a guard takes one. */
  private static final int MOST_FOR_AN_OBJECT = 9_999;

  /** Each insertion shifts the rest of a list, so many of them take quadratic time to apply. */
  private static final int MOST_FOR_A_LIST = 1_000;

  private final List<Object> operations = new ArrayList<>();

  private JsonDiff() {}

  /** The operations that turn one value into the other. */
  public static List<Object> of(
      @Nullable Object before, @Nullable Object after, SchemaCursor schema) {
    JsonDiff diff = new JsonDiff();
    diff.value(before, after, schema, ValuePath.TOP);
    return diff.operations;
  }

  /** An operation that carries a value. */
  public static Map<String, @Nullable Object> operation(
      String name, ValuePath path, @Nullable Object value) {
    Map<String, @Nullable Object> operation = operation(name, path);
    operation.put("value", value);
    return operation;
  }

  private static Map<String, @Nullable Object> operation(String name, ValuePath path) {
    Map<String, @Nullable Object> operation = Trees.objectOf("op", name);
    operation.put("path", path.pointer());
    return operation;
  }

  private void value(
      @Nullable Object before, @Nullable Object after, SchemaCursor schema, ValuePath path) {
    int start = operations.size();
    boolean replacesWhole;
    if (before instanceof Map<?, ?> && after instanceof Map<?, ?>) {
      object(Trees.object(before), Trees.object(after), schema, path);
      replacesWhole = operations.size() - start > MOST_FOR_AN_OBJECT;
    } else if (Equality.sameAt(schema, before, after)) {
      return;
    } else if (before instanceof List<?> old && after instanceof List<?> list) {
      list(old, list, schema, path);
      replacesWhole = operations.size() - start > MOST_FOR_A_LIST;
    } else {
      replacesWhole = true;
    }
    if (replacesWhole) {
      operations.subList(start, operations.size()).clear();
      operations.add(operation("replace", path, after));
    }
  }

  private void object(
      Map<String, @Nullable Object> before,
      Map<String, @Nullable Object> after,
      SchemaCursor schema,
      ValuePath path) {
    for (String name : before.keySet()) {
      if (!after.containsKey(name)) {
        operations.add(operation("remove", path.then(name)));
      }
    }
    for (String name : after.keySet()) {
      if (before.containsKey(name)) {
        value(before.get(name), after.get(name), schema.declaredChild(name), path.then(name));
      } else {
        operations.add(operation("add", path.then(name), after.get(name)));
      }
    }
  }

  /** Works from the front, so that an index is always the item's final one. */
  private void list(List<?> before, List<?> after, SchemaCursor schema, ValuePath path) {
    int[] partners =
        Alignment.of(
            before.stream().map(schema::identity).toList(),
            after.stream().map(schema::identity).toList());
    int from = 0;
    int to = 0;
    while (to < after.size() || from < before.size()) {
      int nextTo = to;
      while (nextTo < after.size() && partners[nextTo] < 0) {
        nextTo++;
      }
      int nextFrom = nextTo < after.size() ? partners[nextTo] : before.size();
      for (; from < nextFrom && to < nextTo; from++, to++) {
        value(before.get(from), after.get(to), schema.item(), path.then(to));
      }
      for (; from < nextFrom; from++) {
        operations.add(operation("remove", path.then(to)));
      }
      for (; to < nextTo; to++) {
        operations.add(operation("add", path.then(to), after.get(to)));
      }
      if (to < after.size()) {
        value(before.get(from++), after.get(to), schema.item(), path.then(to));
        to++;
      }
    }
  }
}
