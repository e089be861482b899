package dev.kindsmith.processor.importer.naming;

import dev.kindsmith.processor.importer.shape.Identifiers;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.Problems;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import dev.kindsmith.processor.importer.sharing.Sharing;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives an import's classes names that differ even on a file system that ignores case. */
public final class ClassNames {
  /** Who keeps a name that several want. If the best rank is shared, nobody does. */
  private enum Rank {
    CHOSEN,
    KIND,
    DEFINITION,
    NESTED
  }

  private record Claim(ObjectSchema shape, TypeNames names, Rank rank) {
    List<String> files() {
      return names.variants().stream()
          .map(variant -> names.qualifiedName(variant).toLowerCase(Locale.ROOT))
          .toList();
    }
  }

  private ClassNames() {}

  /** The names of each class, by the id of its first shape. */
  public static Map<String, TypeNames> of(
      List<PlannedClass> classes,
      Sharing sharing,
      PackageNames packages,
      String base,
      Problems problems) {
    List<Claim> claims = new ArrayList<>();
    for (PlannedClass planned : classes) {
      ObjectSchema shape = planned.shape();
      String chosen = sharing.choicesOf(shape).className();
      Rank derived =
          shape.schema().isResource() ? Rank.KIND : shape.isNamed() ? Rank.DEFINITION : Rank.NESTED;
      claims.add(
          new Claim(
              shape,
              TypeNames.of(packages.of(shape.path()), chosen != null ? chosen : planned.name()),
              chosen != null ? Rank.CHOSEN : derived));
    }
    Map<String, List<Claim>> byFile = new HashMap<>();
    for (Claim claim : claims) {
      claim
          .files()
          .forEach(file -> byFile.computeIfAbsent(file, unused -> new ArrayList<>(1)).add(claim));
    }

    Map<String, TypeNames> names = new HashMap<>();
    for (Claim claim : claims) {
      String id = claim.shape.id();
      SchemaPath path = claim.shape.path();
      Optional<Claim> rival =
          claim.files().stream()
              .flatMap(file -> byFile.getOrDefault(file, List.of()).stream())
              .filter(
                  other -> !other.shape.id().equals(id) && other.rank.compareTo(claim.rank) <= 0)
              .findFirst();
      boolean isRegistry =
          claim.names.id().equalsIgnoreCase(base + "." + ImportRequest.REGISTRY_CLASS);
      if (claim.rank == Rank.CHOSEN && (isRegistry || rival.isPresent())) {
        List<String> both =
            Stream.of(
                    path.toString(),
                    rival.map(other -> other.shape.path().toString()).orElse("the list of kinds"))
                .sorted()
                .toList();
        problems.add(
            ImportMessage.NAME_TAKEN, both.get(0), both.get(1), claim.names.id(), "renameTypes");
      }
      names.put(
          id,
          isRegistry || rival.isPresent()
              ? TypeNames.of(
                  claim.names.packageName(),
                  Identifiers.hashed(claim.names.stem(), path.identity()))
              : claim.names);
    }
    return names;
  }
}
