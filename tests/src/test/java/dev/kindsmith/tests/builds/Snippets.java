package dev.kindsmith.tests.builds;

import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;

/** Build settings, word for word as the documentation gives them. */
final class Snippets {
  private Snippets() {}

  /** The page's first code block in this language that holds the text. */
  static String find(String page, String language, String text) throws IOException {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
        .matcher(Files.readString(SharedData.PROJECT.resolve(page)))
        .results()
        .map(block -> block.group(1))
        .filter(block -> block.contains(text))
        .findFirst()
        .orElseThrow(
            () -> new AssertionError(page + " has no " + language + " block with " + text));
  }

  static String maven() throws IOException {
    return find("README.md", "xml", "annotationProcessorPaths");
  }

  static String gradle() throws IOException {
    return find("README.md", "kotlin", "annotationProcessor");
  }
}
