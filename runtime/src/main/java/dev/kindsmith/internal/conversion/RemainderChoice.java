package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Chooses the remembered values that undo no edit. Only a trial can tell, and each trial converts
 * the whole object, so their number must not grow with the number of values that conflict.
 */
final class RemainderChoice {
  /** The trials for one field that are left to halving, after which the edit wins over the rest. */
  private static final int MOST_HALVINGS = 64;

  private final List<Remainder> remembered;
  private final Function<List<Remainder>, Set<ValuePath>> trial;
  private final BitSet kept = new BitSet();
  private int halvingsLeft;

  private RemainderChoice(
      List<Remainder> remembered, Function<List<Remainder>, Set<ValuePath>> trial) {
    this.remembered = remembered;
    this.trial = trial;
  }

  /**
   * The values to put back, in their order.
   *
   * @param trial gives the places at which putting some values back would undo an edit
   */
  static List<Remainder> keep(
      SchemaCursor top,
      List<Remainder> remembered,
      Function<List<Remainder>, Set<ValuePath>> trial) {
    if (trial.apply(remembered).isEmpty()) {
      return remembered;
    }
    RemainderChoice choice = new RemainderChoice(remembered, trial);
    for (List<Integer> field : byField(top, remembered)) {
      if (!choice.keepsAll(field)) {
        choice.halvingsLeft = MOST_HALVINGS;
        choice.keepByHalving(choice.withoutSoleCulprits(field));
      }
    }
    return choice.kept.stream().mapToObj(remembered::get).toList();
  }

  /** The indexes of the values, grouped so that one field of all a list's items is one group. */
  private static Collection<List<Integer>> byField(SchemaCursor top, List<Remainder> remembered) {
    Map<SchemaCursor, List<Integer>> fields = new LinkedHashMap<>();
    for (int i = 0; i < remembered.size(); i++) {
      SchemaCursor place = top.declaredAlong(remembered.get(i).path());
      fields.computeIfAbsent(place, unused -> new ArrayList<>()).add(i);
    }
    return fields.values();
  }

  /**
   * Finds all at once the values that undo an edit by themselves. For each bit of a candidate's
   * position it tries those that have the bit, and those that lack it. A place that has one culprit
   * shows in just one trial of each pair, and so spells out that culprit's position.
   */
  private List<Integer> withoutSoleCulprits(List<Integer> candidates) {
    Map<ValuePath, Integer> positions = new HashMap<>();
    undoneBy(candidates).forEach(place -> positions.put(place, 0));
    for (int bit = 1; bit < candidates.size() && !positions.isEmpty(); bit <<= 1) {
      int mask = bit;
      Set<ValuePath> withBit = undoneBy(those(candidates, position -> (position & mask) != 0));
      Set<ValuePath> withoutBit = undoneBy(those(candidates, position -> (position & mask) == 0));
      positions.keySet().removeIf(place -> withBit.contains(place) == withoutBit.contains(place));
      positions.replaceAll((place, known) -> withBit.contains(place) ? known | mask : known);
    }
    Set<Integer> culprits = Set.copyOf(positions.values());
    return those(candidates, position -> !culprits.contains(position));
  }

  private static List<Integer> those(List<Integer> candidates, IntPredicate atPosition) {
    return IntStream.range(0, candidates.size())
        .filter(atPosition)
        .mapToObj(candidates::get)
        .toList();
  }

  private void keepByHalving(List<Integer> candidates) {
    if (!candidates.isEmpty()
        && halvingsLeft-- > 0
        && !keepsAll(candidates)
        && candidates.size() > 1) {
      int half = candidates.size() / 2;
      keepByHalving(candidates.subList(0, half));
      keepByHalving(candidates.subList(half, candidates.size()));
    }
  }

  private boolean keepsAll(List<Integer> candidates) {
    boolean passes = undoneBy(candidates).isEmpty();
    if (passes) {
      candidates.forEach(kept::set);
    }
    return passes;
  }

  private Set<ValuePath> undoneBy(List<Integer> candidates) {
    BitSet tried = (BitSet) kept.clone();
    candidates.forEach(tried::set);
    return trial.apply(tried.stream().mapToObj(remembered::get).toList());
  }
}
