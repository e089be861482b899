package dev.kindsmith.tests.release;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lines under headings. Each line is one fact that a user's program may rely on. */
final class Listing {
  private static final String INDENT = "  ";
  private static final Pattern MEMBER = Pattern.compile("(\\w+)[(:]");

  private final Map<String, Set<String>> sections = new TreeMap<>();

  static Listing parse(String text) {
    Listing listing = new Listing();
    String heading = "";
    for (String line : text.lines().toList()) {
      if (line.startsWith(INDENT)) {
        listing.add(heading, Stream.of(line.strip()));
      } else {
        heading = line;
        listing.add(heading, Stream.empty());
      }
    }
    return listing;
  }

  Listing add(String heading, Stream<String> lines) {
    lines.forEach(sections.computeIfAbsent(heading, unused -> new TreeSet<>())::add);
    return this;
  }

  /** What this has and the other lacks. */
  List<String> without(Listing other) {
    Set<String> others = other.facts().collect(Collectors.toSet());
    return facts().filter(fact -> !others.contains(fact)).toList();
  }

  /**
   * The simple name of each member that the other lacks or has changed. A class's name stands for
   * its modifiers and supertypes, and for all its members if the whole class is gone.
   */
  List<String> namesWithout(Listing other) {
    Set<String> names = new TreeSet<>();
    sections.forEach(
        (heading, lines) -> {
          String owner = heading.replaceFirst(".*[.$]", "");
          Set<String> kept = other.sections.get(heading);
          if (kept == null) {
            names.add(owner);
            return;
          }
          List<String> keptAnyNullness = kept.stream().map(Listing::withoutNullness).toList();
          lines.stream()
              .filter(line -> !keptAnyNullness.contains(withoutNullness(line)))
              .map(MEMBER::matcher)
              .forEach(member -> names.add(member.lookingAt() ? member.group(1) : owner));
        });
    return List.copyOf(names);
  }

  /** A program compiles whatever the nullness, so a change of that alone needs no upgrade step. */
  private static String withoutNullness(String line) {
    return line.replaceAll("(?<=[\\w>\\]])\\?", "");
  }

  String text() {
    StringBuilder text = new StringBuilder();
    sections.forEach(
        (heading, lines) -> {
          text.append(heading).append('\n');
          lines.forEach(line -> text.append(INDENT).append(line).append('\n'));
        });
    return text.toString();
  }

  private Stream<String> facts() {
    return sections.entrySet().stream()
        .flatMap(
            section ->
                Stream.concat(
                    Stream.of(section.getKey()),
                    section.getValue().stream().map(line -> section.getKey() + ": " + line)));
  }
}
