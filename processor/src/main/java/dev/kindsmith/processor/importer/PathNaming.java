package dev.kindsmith.processor.importer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Edition 1's classes: identical schemas share one, named for the first of their paths. */
final class PathNaming {
  private PathNaming() {}

  static List<PlannedClass> plan(Sharing sharing) {
    return sharing.live().stream()
        .collect(
            Collectors.groupingBy(sharing::firstIdentical, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(uses -> new PlannedClass(uses, derive(uses.get(0).path())))
        .toList();
  }

  /** A name that cannot be another type's Args or Patch class. */
  static String apartFromVariants(String name) {
    return name.endsWith("Args") || name.endsWith("Patch") ? name + "Value" : name;
  }

  static String derive(SchemaPath path) {
    String root = Identifiers.upperCamel(path.root());
    root = root.isEmpty() ? "Type" : Identifiers.startable(root);
    List<String> steps = path.steps().stream().map(Identifiers::upperCamel).toList();
    String name = apartFromVariants(root + String.join("", steps));
    if (name.length() <= Identifiers.LONGEST) {
      return name;
    }
    // The end of a path says most about its type, so the middle goes.
    int room = Identifiers.LONGEST - Identifiers.HASH_LENGTH - root.length();
    int from = Math.max(0, steps.size() - 1);
    while (from > 0 && String.join("", steps.subList(from - 1, steps.size())).length() <= room) {
      from--;
    }
    return Identifiers.hashed(
        root + String.join("", steps.subList(from, steps.size())), path.identity());
  }
}
