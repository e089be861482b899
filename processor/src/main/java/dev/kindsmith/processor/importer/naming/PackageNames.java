package dev.kindsmith.processor.importer.naming;

import dev.kindsmith.processor.importer.shape.Identifiers;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.Options;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gives each API group and version of an import its package. */
public final class PackageNames {
  private final String base;
  private final Map<String, String> groups = new HashMap<>();

  public PackageNames(String base, List<ObjectSchema> classes, Options options) {
    this.base = base;
    Set<String> unnamed = new TreeSet<>();
    for (ObjectSchema shape : classes) {
      if (!shape.path().version().isEmpty()) {
        unnamed.add(shape.path().group());
      }
    }
    for (String group : List.copyOf(unnamed)) {
      String chosen = options.packageOf(group);
      if (chosen != null || group.isEmpty()) {
        groups.put(group, Objects.requireNonNullElse(chosen, "core"));
        unnamed.remove(group);
      }
    }
    for (int labels = 1; !unnamed.isEmpty(); labels++) {
      nameThoseThatDiffer(unnamed, labels);
    }
  }

  /** A definition that belongs to no group goes in the annotated package itself. */
  public String of(SchemaPath path) {
    return path.version().isEmpty()
        ? base
        : String.join(".", base, groups.get(path.group()), Identifiers.packagePart(path.version()));
  }

  /** What a built-in group's package is called, such as {@code rbac} or {@code core}. */
  public static String firstLabel(String group) {
    return group.isEmpty() ? "core" : group.split("\\.", -1)[0];
  }

  private void nameThoseThatDiffer(Set<String> unnamed, int labels) {
    Map<String, List<String>> claims = new TreeMap<>();
    for (String group : unnamed) {
      String start =
          Arrays.stream(group.split("\\.", -1)).limit(labels).collect(Collectors.joining());
      claims
          .computeIfAbsent(Identifiers.packagePart(start), unused -> new ArrayList<>())
          .add(group);
    }
    claims.forEach(
        (name, claimants) -> {
          // A group with no more labels to offer, such as apps beside apps.example.com, stays.
          List<String> spent =
              claimants.stream().filter(group -> group.split("\\.", -1).length <= labels).toList();
          List<String> first = spent.isEmpty() ? claimants : spent;
          if (first.size() == 1 && !groups.containsValue(name)) {
            groups.put(first.get(0), name);
          } else {
            spent.forEach(group -> groups.put(group, Identifiers.hashed(name, group)));
          }
        });
    unnamed.removeAll(groups.keySet());
  }
}
