package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.Equality;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The innermost places at which a value is not the expected one. Unlike the paths of a JSON patch,
 * each is the same whatever else differs, so the results of two trials can be compared.
 */
final class Disagreements {
  private final Set<ValuePath> found = new HashSet<>();

  private Disagreements() {}

  static Set<ValuePath> between(SchemaCursor top, Object expected, Object actual) {
    Disagreements search = new Disagreements();
    search.compare(top, expected, actual, ValuePath.TOP);
    return search.found;
  }

  private void compare(
      SchemaCursor place, @Nullable Object expected, @Nullable Object actual, ValuePath path) {
    if (expected instanceof Map<?, ?> && actual instanceof Map<?, ?>) {
      Set<String> names = new HashSet<>(Trees.object(expected).keySet());
      names.addAll(Trees.object(actual).keySet());
      for (String name : names) {
        compare(
            place.declaredChild(name),
            Trees.at(expected, name),
            Trees.at(actual, name),
            path.then(name));
      }
    } else if (expected instanceof List<?> wanted && actual instanceof List<?> given) {
      compareItems(place, wanted, given, path);
    } else if (!Equality.sameAt(place, expected, actual)) {
      found.add(path);
    }
  }

  private void compareItems(SchemaCursor list, List<?> expected, List<?> actual, ValuePath path) {
    if (expected.size() == actual.size()) {
      for (int i = 0; i < expected.size(); i++) {
        compare(list.item(), expected.get(i), actual.get(i), path.then(i));
      }
      return;
    }
    Map<String, @Nullable Object> others = Fingerprints.byId(list, actual);
    List<String> ids = Fingerprints.ofItems(list, expected);
    for (int i = 0; i < expected.size(); i++) {
      compare(list.item(), expected.get(i), others.remove(ids.get(i)), path.then(i));
    }
    others.keySet().forEach(id -> found.add(path.then(id)));
  }
}
