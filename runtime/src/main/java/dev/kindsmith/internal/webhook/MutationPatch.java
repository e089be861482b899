package dev.kindsmith.internal.webhook;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    if (before instanceof List<?> && after instanceof List<?> && place.is(ValueKind.LIST)) {
      new ItemPairing(place, Trees.array(before), Trees.array(after)).restore();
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

  /** Finds which items of a list are the same before and after, by the surest sign first. */
  private static final class ItemPairing {
    private final SchemaCursor list;
    private List<@Nullable Object> before;
    private List<@Nullable Object> after;

    ItemPairing(SchemaCursor list, List<@Nullable Object> before, List<@Nullable Object> after) {
      this.list = list;
      this.before = before;
      this.after = after;
    }

    void restore() {
      pairBy(Canonical::text);
      if (!list.listKeys().isEmpty()) {
        pairBy(list::identity);
        return;
      }
      pairBy(item -> Canonical.text(known(list.item(), item)));
      pairBy(item -> Trees.at(item, "name") instanceof String name ? name : null);
      pairThoseThatGainedFields();
    }

    /** An item with no key is still the same if all that it had is there, beside new fields. */
    private void pairThoseThatGainedFields() {
      List<Set<String>> fieldSets =
          before.stream()
              .map(item -> Trees.object(known(list.item(), item)).keySet())
              .filter(fields -> !fields.isEmpty())
              .distinct()
              .sorted((one, other) -> other.size() - one.size())
              .toList();
      for (Set<String> fields : fieldSets) {
        Function<@Nullable Object, @Nullable String> part =
            item -> Canonical.text(Trees.pick(known(list.item(), item), fields));
        Map<String, Long> candidates =
            after.stream().collect(Collectors.groupingBy(part, Collectors.counting()));
        pair(
            item ->
                Trees.object(known(list.item(), item)).keySet().equals(fields)
                    ? part.apply(item)
                    : null,
            item -> candidates.getOrDefault(part.apply(item), 0L) == 1 ? part.apply(item) : null);
      }
    }

    private void pairBy(Function<@Nullable Object, @Nullable String> sign) {
      pair(sign, sign);
    }

    /** Pairs the items whose signs are equal, in order, and keeps the others for the next sign. */
    private void pair(
        Function<@Nullable Object, @Nullable String> signBefore,
        Function<@Nullable Object, @Nullable String> signAfter) {
      Map<String, Deque<Integer>> waiting = new HashMap<>();
      for (int i = 0; i < before.size(); i++) {
        String sign = signBefore.apply(before.get(i));
        if (sign != null) {
          waiting.computeIfAbsent(sign, unused -> new ArrayDeque<>()).add(i);
        }
      }
      BitSet paired = new BitSet();
      List<@Nullable Object> unpaired = new ArrayList<>();
      for (Object item : after) {
        Deque<Integer> partners = waiting.get(signAfter.apply(item));
        if (partners == null || partners.isEmpty()) {
          unpaired.add(item);
        } else {
          int partner = partners.remove();
          paired.set(partner);
          restoreUnknownFields(list.item(), before.get(partner), item);
        }
      }
      after = unpaired;
      before =
          IntStream.range(0, before.size())
              .filter(i -> !paired.get(i))
              .mapToObj(before::get)
              .toList();
    }
  }
}
