package dev.kindsmith.internal.manifest;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.diff.ItemPairing;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.Equality;
import dev.kindsmith.internal.splice.EditedList;
import dev.kindsmith.internal.store.Shape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns what a function returned into the least change of what a file says. */
@SuppressWarnings(
    "ReferenceEquality") // The old instance is how a part says that it has not changed.
final class Reconciliation {
  private static final Pattern DECIMAL =
      Pattern.compile("(?:0|[1-9][0-9]{0,8})(?:\\.[0-9]{0,5}[1-9])?");

  private Reconciliation() {}

  /**
   * A document's value with some of its objects changed.
   *
   * @param path where the value is in the document, which may be a list of objects
   * @param results by their paths in the document
   */
  static @Nullable Object of(@Nullable Object old, ValuePath path, Map<ValuePath, Result> results) {
    Result result = results.get(path);
    if (result != null) {
      Map<String, @Nullable Object> wanted = Trees.copyObject(result.after().asMap());
      // The item of a typed list may leave these to its list.
      Map.of("apiVersion", result.before().apiVersion(), "kind", result.before().kind())
          .forEach(
              (name, implied) -> {
                if (!Trees.object(old).containsKey(name)) {
                  wanted.remove(name, implied);
                }
              });
      return value(old, wanted, Shape.ofObject(result.after()).cursor());
    }
    List<?> items = Trees.array(Trees.at(old, "items"));
    if (items.isEmpty()) {
      return old;
    }
    Map<String, @Nullable Object> list = new LinkedHashMap<>(Trees.object(old));
    list.put(
        "items",
        IntStream.range(0, items.size())
            .mapToObj(i -> of(items.get(i), path.then("items").then(i), results))
            .toList());
    return list;
  }

  /** An object as it was read, and as the function returned it. */
  record Result(K8sObject before, K8sObject after) {}

  private static @Nullable Object value(
      @Nullable Object old, @Nullable Object wanted, SchemaCursor place) {
    if (old instanceof Map<?, ?> && wanted instanceof Map<?, ?>) {
      return map(Trees.object(old), Trees.object(wanted), place);
    } else if (old instanceof List<?> before && wanted instanceof List<?> after) {
      return list(before, after, place);
    } else if (Equality.sameAt(place, old, wanted)) {
      return old;
    } else if (old instanceof Number
        && place.is(ValueKind.QUANTITY)
        && wanted instanceof String text
        && DECIMAL.matcher(text).matches()) {
      // An amount that had no quotes gets none.
      return new BigDecimal(text);
    }
    return KeyOrder.of(wanted, place);
  }

  private static Object map(
      Map<String, @Nullable Object> old, Map<String, @Nullable Object> wanted, SchemaCursor place) {
    Map<String, @Nullable Object> result = new LinkedHashMap<>();
    boolean isSame = old.size() == wanted.size();
    for (Map.Entry<String, @Nullable Object> entry : wanted.entrySet()) {
      String name = entry.getKey();
      Object value = value(old.get(name), entry.getValue(), place.declaredChild(name));
      isSame &= old.containsKey(name) && value == old.get(name);
      result.put(name, value);
    }
    return isSame ? old : result;
  }

  private static Object list(List<?> old, List<?> wanted, SchemaCursor place) {
    int[] origins = ItemOrigins.of(old, wanted, place);
    List<@Nullable Object> items = new ArrayList<>();
    boolean isSame = old.size() == wanted.size();
    for (int i = 0; i < origins.length; i++) {
      items.add(
          origins[i] == ItemPairing.NEW
              ? KeyOrder.ofItem(wanted.get(i), place)
              : value(old.get(origins[i]), wanted.get(i), place.item()));
      isSame &= origins[i] == i && items.get(i) == old.get(i);
    }
    return isSame ? old : new EditedList(items, origins);
  }
}
