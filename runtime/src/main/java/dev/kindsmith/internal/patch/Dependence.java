package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a diff could do harm to a later version of its object. That is so if it finds an
 * item by its index, or replaces or removes a list or an object that another writer may have added
 * to.
 */
public final class Dependence {
  private Dependence() {}

  /** Whether the patch is right only for the value that it was made from. */
  public static boolean of(
      PatchFormat format, @Nullable Object patch, @Nullable Object before, SchemaCursor place) {
    if (format == PatchFormat.JSON) {
      return Trees.array(patch).stream().anyMatch(operation -> ofOperation(operation, before));
    }
    boolean isStrategic = format == PatchFormat.STRATEGIC;
    if (patch instanceof List<?> items) {
      return !isStrategic || !place.has(Facet.MERGE) || ofMergedItems(items, before, place);
    } else if (!(patch instanceof Map<?, ?>)) {
      return isComposite(before);
    } else if (isStrategic && (place.has(Facet.REPLACE) || replaces(patch))) {
      return true;
    }
    return Trees.object(patch).entrySet().stream()
        .filter(field -> !(isStrategic && Directives.isDirective(field.getKey())))
        .anyMatch(
            field ->
                of(
                    format,
                    field.getValue(),
                    Trees.at(before, field.getKey()),
                    place.declaredChild(field.getKey())));
  }

  private static boolean ofMergedItems(List<?> items, @Nullable Object before, SchemaCursor list) {
    if (PartialLists.hasMoreKeysThanItsMergeKey(list)) {
      return true;
    }
    Map<String, @Nullable Object> old = Directives.byIdentity(Trees.array(before), list);
    for (Object item : items) {
      Object partner = old.get(Directives.identity(item, list));
      if (replaces(item)
          || (partner != null && of(PatchFormat.STRATEGIC, item, partner, list.item()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean ofOperation(@Nullable Object operation, @Nullable Object before) {
    Object old = before;
    for (Object step : ValuePath.ofPointer(Trees.text(operation, "path")).steps()) {
      if (old instanceof List<?>) {
        return true;
      }
      old = Trees.at(old, step.toString());
    }
    return isComposite(old) || isComposite(Trees.at(operation, "value"));
  }

  private static boolean replaces(@Nullable Object patch) {
    return Directives.REPLACE.equals(Trees.at(patch, Directives.PATCH));
  }

  private static boolean isComposite(@Nullable Object value) {
    return value instanceof Map<?, ?> || value instanceof List<?>;
  }
}
