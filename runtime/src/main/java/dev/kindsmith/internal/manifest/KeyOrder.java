package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The order in which people expect a manifest's keys: what names a thing first, and the rest
 * sorted.
 */
final class KeyOrder {
  private static final List<String> OF_A_RESOURCE = List.of("apiVersion", "kind", "metadata");
  private static final List<String> OF_METADATA = List.of("name", "namespace");

  private KeyOrder() {}

  /** A copy of a plain value, in that order at every depth. */
  static @Nullable Object of(@Nullable Object value, SchemaCursor place) {
    return ordered(value, place, List.of());
  }

  /** As {@link #of}, for an item of the list at a place. */
  static @Nullable Object ofItem(@Nullable Object item, SchemaCursor list) {
    return ordered(
        item, list.item(), Stream.concat(list.listKeys().stream(), Stream.of("name")).toList());
  }

  private static @Nullable Object ordered(
      @Nullable Object value, SchemaCursor place, List<String> leaders) {
    if (value instanceof List<?> items) {
      return items.stream().map(item -> ofItem(item, place)).toList();
    } else if (!(value instanceof Map<?, ?>)) {
      return value;
    }
    Map<String, @Nullable Object> sorted = new TreeMap<>(Trees.object(value));
    boolean isResource = sorted.keySet().containsAll(OF_A_RESOURCE);
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    Stream.concat(
            (isResource ? OF_A_RESOURCE : leaders).stream().filter(sorted::containsKey),
            sorted.keySet().stream())
        .distinct()
        .forEach(
            name ->
                copy.put(
                    name,
                    ordered(
                        sorted.get(name),
                        place.declaredChild(name),
                        name.equals("metadata") ? OF_METADATA : List.of())));
    return copy;
  }
}
