package dev.kindsmith.processor.importer.naming;

import dev.kindsmith.processor.importer.shape.NameWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Identical schemas whose fields are called alike, and which may therefore share a class. If two
 * holders share a class, so do the objects in their fields: every way to form or split a family
 * looks only at the field's name or at the holder's class.
 *
 * @param words what the names of all its fields end in
 */
record Family(List<Use> uses, List<String> words) {
  static Family of(List<Use> uses) {
    return new Family(
        uses, uses.stream().map(Use::words).reduce(NameWords::commonEnd).orElseThrow());
  }

  Use first() {
    return uses.get(0);
  }

  /** A family's depth exceeds that of each family that holds it. */
  int depth() {
    return uses.stream().mapToInt(Use::depth).max().orElseThrow();
  }

  boolean spansRoots() {
    return uses.stream().anyMatch(use -> !use.root().equals(first().root()));
  }

  /** Whether its fields have several names, such as livenessProbe and startupProbe. */
  boolean isMixed() {
    return uses.stream().anyMatch(use -> !use.words().equals(words));
  }

  boolean isInStatus() {
    return uses.stream().allMatch(Use::isInStatus);
  }

  /** The words to put before its own, true of every use, from those that read best. */
  List<List<String>> qualifiers() {
    List<List<String>> qualifiers = new ArrayList<>();
    List<String> nearest =
        uses.stream()
            .map(use -> use.surroundings().stream().findFirst().orElse(List.of()))
            .reduce(NameWords::commonEnd)
            .orElseThrow();
    if (!NameWords.areVague(nearest)) {
      qualifiers.add(nearest);
    }
    // One word from deep inside, such as Auth, says too little alone. VaultAuth comes first.
    qualifiers.add(words.size() == 1 ? qualifiers.size() : 0, List.of());
    List<String> part = isInStatus() ? List.of("Status") : List.of();
    if (!spansRoots()) {
      qualifiers.add(NameWords.join(NameWords.of(first().root()), part));
    }
    List<List<String>> outer = new ArrayList<>(first().surroundings());
    uses.forEach(use -> outer.retainAll(use.surroundings()));
    qualifiers.addAll(outer);
    qualifiers.add(part);
    return qualifiers;
  }

  List<Family> splitBy(Function<Use, Object> key) {
    return group(uses, key).values().stream().map(Family::of).toList();
  }

  static Map<Object, List<Use>> group(List<Use> uses, Function<Use, Object> key) {
    return uses.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
