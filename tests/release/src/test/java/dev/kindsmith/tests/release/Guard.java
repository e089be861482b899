package dev.kindsmith.tests.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What to do when the API differs from its committed listing. */
enum Guard {
  /** Any difference fails. */
  CHECK,
  /** The listing is rewritten, if the changelog's newest release names all that is dropped. */
  UPDATE;

  void apply(Path file, Listing actual, String changelog) throws IOException {
    Listing listed = Listing.parse(Files.exists(file) ? Project.read(file) : "");
    if (this == CHECK) {
      refuse(listed.without(actual), file + " lists these, which are gone or changed:");
      refuse(actual.without(listed), file + " lacks these. To list them, run api/update:");
    } else {
      String newest = changelog.split("(?m)^## ", -1)[1];
      refuse(
          listed.namesWithout(actual).stream().filter(name -> !mentions(newest, name)).toList(),
          file + " would drop or change these. Give each its upgrade step in CHANGELOG.md:");
      Files.writeString(file, actual.text());
    }
  }

  private static boolean mentions(String changelog, String name) {
    return Pattern.compile("`[^`\\s]*\\b" + Pattern.quote(name) + "\\b").matcher(changelog).find();
  }

  private static void refuse(List<String> facts, String problem) {
    if (!facts.isEmpty()) {
      throw new AssertionError(problem + "\n" + String.join("\n", facts));
    }
  }
}
