package dev.kindsmith.internal.webhook;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.diff.ItemPairing;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.store.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The JSON patch for what a mutating handler changed. A handler that builds a part afresh drops
 * that part's unknown fields without meaning to, so they are put back first. In a list they go to
 * the same item, wherever it has moved, and never to another.
 */
final class MutationPatch {
  private MutationPatch() {}

  static List<Object> between(K8sObject before, K8sObject after) {
    SchemaCursor top = Shape.ofObject(before).cursor();
    Map<String, @Nullable Object> given = Trees.copyObject(before.asMap());
    Map<String, @Nullable Object> changed = Trees.copyObject(after.asMap());
    restoreUnknownFields(top, given, changed);
    return JsonDiff.of(given, changed, top);
  }

  private static void restoreUnknownFields(
      SchemaCursor place, @Nullable Object before, @Nullable Object after) {
    if (before instanceof List<?> old
        && after instanceof List<?> items
        && place.is(ValueKind.LIST)) {
      int[] origins = origins(place, old, items);
      for (int i = 0; i < origins.length; i++) {
        if (origins[i] != ItemPairing.NEW) {
          restoreUnknownFields(place.item(), old.get(origins[i]), items.get(i));
        }
      }
    } else if (before instanceof Map<?, ?> && after instanceof Map<?, ?>) {
      Map<String, @Nullable Object> fields = Trees.object(after);
      Trees.object(before)
          .forEach(
              (name, value) -> {
                if (!isUnknown(place, name)) {
                  restoreUnknownFields(place.declaredChild(name), value, fields.get(name));
                } else if (!fields.containsKey(name)) {
                  fields.put(name, value);
                }
              });
    }
  }

  private static boolean isUnknown(SchemaCursor place, String field) {
    return place.is(ValueKind.STRUCT) && !place.declaredChild(field).isDescribed();
  }

  /** A copy of the value with only what its class knows. */
  private static @Nullable Object known(SchemaCursor place, @Nullable Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(item -> known(place.item(), item)).toList();
    } else if (!(value instanceof Map<?, ?>)) {
      return value;
    }
    Map<String, @Nullable Object> fields = new HashMap<>();
    Trees.object(value)
        .forEach(
            (name, inner) -> {
              if (!isUnknown(place, name)) {
                fields.put(name, known(place.declaredChild(name), inner));
              }
            });
    return fields;
  }

  /** For each item after, the index of the same item before. */
  private static int[] origins(SchemaCursor list, List<?> before, List<?> after) {
    ItemPairing pairing = new ItemPairing(before, after);
    pairing.pairBy(Canonical::text);
    if (!list.listKeys().isEmpty()) {
      pairing.pairBy(list::identity);
    } else {
      pairing.pairBy(item -> Canonical.text(known(list.item(), item)));
      pairing.pairBy(item -> Trees.at(item, "name") instanceof String name ? name : null);
      pairThoseThatGainedFields(pairing, list.item());
    }
    return pairing.origins();
  }

  /** An item with no key is still the same if all that it had is there, beside new fields. */
  private static void pairThoseThatGainedFields(ItemPairing pairing, SchemaCursor place) {
    List<Set<String>> fieldSets =
        pairing
            .freeBefore()
            .map(item -> Trees.object(known(place, item)).keySet())
            .filter(fields -> !fields.isEmpty())
            .distinct()
            .sorted((one, other) -> other.size() - one.size())
            .toList();
    for (Set<String> fields : fieldSets) {
      Function<@Nullable Object, @Nullable String> part =
          item -> Canonical.text(Trees.pick(known(place, item), fields));
      Map<String, Long> candidates =
          pairing.freeAfter().collect(Collectors.groupingBy(part, Collectors.counting()));
      pairing.pairBy(
          item ->
              Trees.object(known(place, item)).keySet().equals(fields) ? part.apply(item) : null,
          item -> candidates.getOrDefault(part.apply(item), 0L) == 1 ? part.apply(item) : null);
    }
  }
}
