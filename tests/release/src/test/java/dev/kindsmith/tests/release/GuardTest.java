package dev.kindsmith.tests.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The listings notice each sort of change. */
class GuardTest {
  private static final String RELEASED =
      """
      class Base { public int inherited() { return 0; } }
      public class Api<T extends Number> extends Base implements Cloneable {
        public static final String NAME = "a";
        public java.util.List<String> list(int limit) { return null; }
        protected void hook() {}
        private void hidden() {}
        public @interface Mark { int value() default 1; }
      }
      """;

  private static final String NAMES_NOTHING =
      "# Changelog\n## 2\nThe list has changed.\n## 1\n`Api`, `list`, `hook`, `inherited`, `value`";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "List<String>, List<Object>, list",
    "int limit, long limit, list",
    "protected void hook, void hook, hook",
    "hook(), hook() throws Exception, hook",
    "public class, public final class, hook",
    "T extends Number, T, Api",
    "implements Cloneable, '', Api",
    "public int inherited, int inherited, inherited",
    "default 1, default 2, value",
    "\"a\", \"b\", Api"
  })
  void aChangeIsWrittenOnlyWithItsStepInTheChangelog(String before, String after, String name)
      throws Exception {
    Path file = released();
    String listed = Project.read(file);
    Listing changed = listingOf(RELEASED.replace(before, after));

    assertThatThrownBy(() -> Guard.CHECK.apply(file, changed, NAMES_NOTHING))
        .hasMessageContaining("gone or changed");
    assertThatThrownBy(() -> Guard.UPDATE.apply(file, changed, NAMES_NOTHING))
        .hasMessageContainingAll("CHANGELOG.md", "\n" + name);
    assertThat(file).hasContent(listed);

    Guard.UPDATE.apply(file, changed, "# Changelog\n## 2\n`Api." + name + "` has changed.");
    assertThat(file).hasContent(changed.text());
  }

  @Test
  void anAdditionFailsUntilItIsListed() throws Exception {
    Path file = released();
    Listing larger = listingOf(RELEASED.replace("private void", "public void"));

    assertThatThrownBy(() -> Guard.CHECK.apply(file, larger, NAMES_NOTHING))
        .hasMessageContainingAll("api/update", "hidden()");

    Guard.UPDATE.apply(file, larger, NAMES_NOTHING);
    Guard.CHECK.apply(file, larger, NAMES_NOTHING);
    assertThat(file).content().contains("hidden()");
  }

  @Test
  void aPrivateChangeIsNoDifference() throws Exception {
    assertThat(released()).hasContent(listingOf(RELEASED.replace("hidden", "other")).text());
  }

  private Path released() throws Exception {
    Path file = folder.resolve("api.txt");
    Guard.UPDATE.apply(file, listingOf(RELEASED), NAMES_NOTHING);
    return file;
  }

  private Listing listingOf(String source) throws Exception {
    Path file =
        Files.writeString(folder.resolve("Api.java"), "package dev.kindsmith.sample;" + source);
    try (URLClassLoader loader = TestBuild.alone(folder, file).loader()) {
      Class<?> api = loader.loadClass("dev.kindsmith.sample.Api");
      return Signatures.of(Stream.concat(Stream.of(api), Stream.of(api.getClasses())));
    }
  }
}
