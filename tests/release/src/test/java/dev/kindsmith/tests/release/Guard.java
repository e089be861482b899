package dev.kindsmith.tests.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What to do when the API differs from its committed listing. */
enum Guard {
  /** Any difference fails. */
  CHECK,
  /** Additions are written, and a removal or a change fails. */
  ADD,
  /** The listing is rewritten. */
  FORCE;

  void apply(Path file, Listing actual) throws IOException {
    Listing listed = Listing.parse(Files.exists(file) ? Project.read(file) : "");
    if (this != FORCE) {
      refuse(listed.without(actual), file + " promises these, which are gone or changed:");
    }
    if (this == CHECK) {
      refuse(actual.without(listed), file + " lacks these. To keep them for good, run api/update:");
    } else {
      Files.writeString(file, actual.text());
    }
  }

  private static void refuse(List<String> facts, String problem) {
    if (!facts.isEmpty()) {
      throw new AssertionError(problem + "\n" + String.join("\n", facts));
    }
  }
}
