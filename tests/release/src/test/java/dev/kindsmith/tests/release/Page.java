package dev.kindsmith.tests.release;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual. */
record Page(Path file, String text) {
  private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\w*)[^\n]*\n(.*?)^ *```$");
  private static final Pattern LINK = Pattern.compile("(?m)(?:]\\(|^\\[[^]\n]+]: +)([^)\\s]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");
  private static final Pattern FIRST_CELL = Pattern.compile("(?m)^\\| `([^`]+)` \\|");

  static Page at(Path file) {
    return new Page(file, Project.read(file));
  }

  static List<Page> all() {
    return Stream.concat(
            Stream.of(Project.ROOT.resolve("README.md")),
            Project.files(Project.ROOT.resolve("docs"), ".md").stream())
        .map(Page::at)
        .toList();
  }

  List<String> javaBlocks() {
    return FENCE
        .matcher(text)
        .results()
        .filter(m -> m.group(1).equals("java"))
        .map(m -> m.group(2))
        .toList();
  }

  /** The code in the first cell of each table row. */
  List<String> rowNames() {
    return groups(FIRST_CELL, prose()).toList();
  }

  /** The relative links that name no file, or no heading in it. */
  List<String> brokenLinks() {
    return groups(LINK, prose().replaceAll("`[^`\n]*`", ""))
        .filter(link -> !link.matches("[a-z]+:.*") && !resolves(link))
        .toList();
  }

  @Override
  public String toString() {
    return file.getFileName().toString();
  }

  private boolean resolves(String link) {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? file : file.resolveSibling(parts[0]);
    return Files.exists(target) && (parts.length == 1 || at(target).anchors().contains(parts[1]));
  }

  /** As GitHub makes them. */
  private List<String> anchors() {
    return groups(HEADING, prose())
        .map(title -> title.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private String prose() {
    return FENCE.matcher(text).replaceAll("");
  }

  private static Stream<String> groups(Pattern pattern, String text) {
    return pattern.matcher(text).results().map((MatchResult match) -> match.group(1));
  }
}
