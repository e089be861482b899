package dev.kindsmith.processor.importer.naming;

import dev.kindsmith.processor.importer.shape.Identifiers;
import dev.kindsmith.processor.importer.shape.NameWords;
import dev.kindsmith.processor.importer.shape.SchemaPath;
import dev.kindsmith.processor.importer.sharing.Sharing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The classes for one group and version. Each is named for its fields, and gains a word from its
 * surroundings only where it must. Holders are named before what they hold, so a child never takes
 * its parent's name. Users' code depends on the results, so these rules never change.
 */
public final class FieldNaming {
  /** Names that a user's imports already bring, from Java and from the runtime. */
  private static final Set<String> FAMILIAR =
      NameWords.setOf(
          """
          boolean builder byte bytes change character class collection comparable comparator
          condition date defaults deprecated double duration enum error exception float function
          instant integer iterable kinds labelselector list locale long map math module number
          objectmeta optional override ownerreference package patches path process quantity queue
          random record runtime selector set short stack stream string system thread time timer
          timezone validation void webhook""");

  /** A family without a class, and the names that it has yet to ask for. */
  private record Claimant(Family family, Deque<String> wishes) {}

  private final Sharing sharing;
  private final Set<String> reusedNames;
  private final Set<String> roots = new HashSet<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> nameById = new HashMap<>();
  private final List<PlannedClass> classes = new ArrayList<>();

  private FieldNaming(Sharing sharing, Set<String> reusedNames) {
    this.sharing = sharing;
    this.reusedNames = reusedNames;
  }

  /**
   * The classes for all the shapes that need one.
   *
   * @param reusedNames the simple names, in lower case, of the classes that the import may reuse
   */
  public static List<PlannedClass> plan(Sharing sharing, Set<String> reusedNames) {
    List<PlannedClass> classes = new ArrayList<>();
    for (List<Use> uses :
        Family.group(Use.all(sharing.live()), use -> use.shape().path().apiVersion()).values()) {
      FieldNaming naming = new FieldNaming(sharing, reusedNames);
      naming.nameAll(uses);
      classes.addAll(naming.classes);
    }
    return classes;
  }

  private void nameAll(List<Use> uses) {
    List<Use> nested = new ArrayList<>();
    for (Use use : uses) {
      if (use.holder() == null) {
        roots.add(use.root());
        give(Family.of(List.of(use)), chosenOr(use, ofRoot(use.shape().path())));
      } else {
        nested.add(use);
      }
    }
    Set<Object> tops =
        nested.stream()
            .filter(use -> use.depth() == 1)
            .map(this::topKey)
            .collect(Collectors.toSet());
    Map<Integer, List<Family>> layers = new TreeMap<>();
    for (List<Use> members : Family.group(nested, use -> key(use, tops)).values()) {
      Family family = Family.of(members);
      String chosen = chosenOr(family.first(), "");
      if (!chosen.isEmpty()) {
        give(family, chosen);
      } else {
        layers
            .computeIfAbsent(
                family.first().depth() == 1 ? 1 : family.depth(), unused -> new ArrayList<>())
            .add(family);
      }
    }
    for (List<Family> layer : layers.values()) {
      List<Claimant> waiting = layer.stream().map(this::claimant).toList();
      while (!waiting.isEmpty()) {
        waiting = round(waiting);
      }
    }
  }

  private String chosenOr(Use use, String otherwise) {
    return Objects.requireNonNullElse(sharing.choicesOf(use.shape()).className(), otherwise);
  }

  /** A kind's own field has a class of its own, which a field of that very name may share. */
  private Object key(Use use, Set<Object> tops) {
    String schema = sharing.firstIdentical(use.shape());
    if (!chosenOr(use, "").isEmpty()) {
      return schema;
    }
    return tops.contains(topKey(use)) ? topKey(use) : List.of(schema, NameWords.head(use.words()));
  }

  private Object topKey(Use use) {
    return List.of(
        sharing.firstIdentical(use.shape()),
        use.depth() == 1 ? underHolder(use) : spell(use.words()));
  }

  /** Each asks for its best name that is left. Returns those who must ask again. */
  private List<Claimant> round(List<Claimant> waiting) {
    Map<String, List<Claimant>> claims = new LinkedHashMap<>();
    Deque<Claimant> queue = new ArrayDeque<>(waiting);
    while (!queue.isEmpty()) {
      Claimant next = queue.remove();
      next.wishes.removeIf(wish -> taken.contains(NameWords.lower(wish)));
      if (!next.wishes.isEmpty()) {
        claims
            .computeIfAbsent(NameWords.lower(next.wishes.element()), unused -> new ArrayList<>())
            .add(next);
      } else {
        splitOrHash(next.family).forEach(part -> queue.add(claimant(part)));
      }
    }
    List<Claimant> again = new ArrayList<>();
    claims.forEach(
        (name, rivals) -> {
          // Users write a spec, and what several kinds share cannot fall back on a kind's name.
          List<Claimant> best =
              prefer(prefer(rivals, each -> !each.isInStatus()), Family::spansRoots);
          if (best.size() == 1) {
            give(best.get(0).family, best.get(0).wishes.element());
          }
          taken.add(name);
          rivals.stream().filter(rival -> !isNamed(rival.family)).forEach(again::add);
        });
    return again;
  }

  private static List<Claimant> prefer(List<Claimant> rivals, Predicate<Family> test) {
    List<Claimant> passed = rivals.stream().filter(rival -> test.test(rival.family)).toList();
    return passed.isEmpty() ? rivals : passed;
  }

  /** No free name is true of all the uses, so they part; one that cannot be parted gets a hash. */
  private List<Family> splitOrHash(Family family) {
    Use first = family.first();
    if (first.depth() > 1) {
      List<Family> parts = family.splitBy(family.isMixed() ? Use::words : this::holderName);
      if (parts.size() > 1) {
        return parts;
      }
    }
    String name = underHolder(first);
    boolean fits = name.length() <= Identifiers.LONGEST - Identifiers.HASH_LENGTH;
    give(
        family,
        Identifiers.hashed(fits ? name : spell(first.words()), first.shape().path().identity()));
    return List.of();
  }

  private Claimant claimant(Family family) {
    Use first = family.first();
    List<String> wishes = new ArrayList<>();
    List<String> words = family.words();
    if (first.depth() > 1 && !words.isEmpty()) {
      (family.isMixed() ? Stream.of(List.<String>of()) : family.qualifiers().stream())
          .map(qualifier -> NameWords.join(qualifier, words))
          .filter(name -> isClear(name, family))
          .forEach(name -> wishes.add(spell(name)));
    }
    if (first.depth() == 1 || (!family.isMixed() && family.splitBy(this::holderName).size() == 1)) {
      wishes.add(underHolder(first));
      wishes.add(underHolder(first) + (first.isItem() ? "Item" : "Value"));
    }
    wishes.removeIf(wish -> wish.length() > Identifiers.LONGEST);
    return new Claimant(family, new ArrayDeque<>(wishes));
  }

  /** Whether the name says enough, and cannot be taken for another class or for another kind's. */
  private boolean isClear(List<String> words, Family family) {
    String name = String.join("", words);
    if (NameWords.areVague(words)
        || Character.isDigit(name.charAt(0))
        || FAMILIAR.contains(NameWords.lower(name))
        || reusedNames.contains(NameWords.lower(name))) {
      return false;
    }
    String own = String.join("", family.words());
    String root = family.spansRoots() ? "" : family.first().root();
    for (int count = 1; count <= words.size(); count++) {
      String start = String.join("", words.subList(0, count));
      if (roots.contains(start) && !own.startsWith(start) && !root.startsWith(start)) {
        return false;
      }
    }
    return true;
  }

  private String holderName(Use use) {
    return Objects.requireNonNull(nameById.get(Objects.requireNonNull(use.holder()).shape().id()));
  }

  /** A field whose name has no Latin letter or digit is just a Field. */
  private String underHolder(Use use) {
    return spell(
        List.of(holderName(use), use.words().isEmpty() ? "Field" : String.join("", use.words())));
  }

  private static String spell(List<String> words) {
    return apartFromVariants(Identifiers.startable(String.join("", words)));
  }

  private boolean isNamed(Family family) {
    return nameById.containsKey(family.first().shape().id());
  }

  private void give(Family family, String name) {
    taken.add(NameWords.lower(name));
    family.uses().forEach(use -> nameById.put(use.shape().id(), name));
    classes.add(new PlannedClass(family.uses().stream().map(Use::shape).toList(), name));
  }

  /** The name for a kind or a definition. */
  private static String ofRoot(SchemaPath path) {
    String root = Identifiers.upperCamel(path.root());
    root = root.isEmpty() ? "Type" : Identifiers.startable(root);
    String name = apartFromVariants(root);
    return name.length() <= Identifiers.LONGEST ? name : Identifiers.hashed(root, path.identity());
  }

  /** A name that cannot be another type's Args or Patch class. */
  private static String apartFromVariants(String name) {
    return name.endsWith("Args") || name.endsWith("Patch") ? name + "Value" : name;
  }
}
