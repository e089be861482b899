package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.ItemIdentity;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.DeletionMarks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys and values by which a strategic merge patch says more than a merge patch can. */
final class Directives {
  static final String PATCH = DeletionMarks.MARK;
  static final String REPLACE = "replace";
  static final String DELETE = DeletionMarks.DELETE;
  static final String RETAIN_KEYS = "$retainKeys";

  /** Followed by the name of a list. */
  static final String ORDER = "$setElementOrder/";

  /** Followed by the name of a list of scalars. */
  static final String DELETE_VALUES = DeletionMarks.FROM_SET;

  private Directives() {}

  static boolean isDirective(String key) {
    return key.equals(PATCH)
        || key.equals(RETAIN_KEYS)
        || key.startsWith(ORDER)
        || key.startsWith(DELETE_VALUES);
  }

  /** What identifies an item of a merged list: its merge key's value, or else its own. */
  static @Nullable Object keyOf(@Nullable Object item, SchemaCursor list) {
    String key = list.mergeKey();
    return key == null ? item : Trees.at(item, key);
  }

  static String identity(@Nullable Object item, SchemaCursor list) {
    String key = list.mergeKey();
    return ItemIdentity.text(item, key == null ? List.of() : List.of(key), list.item());
  }

  /** The items by identity, in order. Of several with one identity, the first. */
  static Map<String, @Nullable Object> byIdentity(List<?> items, SchemaCursor list) {
    Map<String, @Nullable Object> found = new LinkedHashMap<>();
    items.forEach(item -> found.putIfAbsent(identity(item, list), item));
    return found;
  }
}
