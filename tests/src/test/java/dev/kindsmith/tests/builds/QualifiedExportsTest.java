package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An automatic module is compiled on the class path, so no compiler sees that it uses a package
 * which is not exported to it.
 */
class QualifiedExportsTest {
  private static final Path ROOT = Path.of(System.getProperty("kindsmith.root"));
  private static final Pattern PRIVATE_IMPORT =
      Pattern.compile("import (?:static )?(dev\\.kindsmith\\.(?:common|internal)[.a-z]*)\\.[A-Z]");

  @ParameterizedTest
  @ValueSource(
      strings = {"testing", "integrations/fabric8", "integrations/josdk", "integrations/pulumi"})
  void anAutomaticModuleMayUseEachPrivatePackageThatItImports(String folder) throws IOException {
    String module = "dev.kindsmith." + ROOT.resolve(folder).getFileName();
    String descriptors =
        Files.readString(ROOT.resolve("common/src/main/java/module-info.java"))
            + Files.readString(ROOT.resolve("runtime/src/main/java/module-info.java"));

    Set<String> imported = new TreeSet<>();
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder + "/src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        PRIVATE_IMPORT
            .matcher(Files.readString(file))
            .results()
            .forEach(found -> imported.add(found.group(1)));
      }
    }

    assertThat(imported)
        .isNotEmpty()
        .allMatch(
            name ->
                Pattern.compile(
                        "exports " + Pattern.quote(name) + " to[^;]*" + Pattern.quote(module))
                    .matcher(descriptors)
                    .find(),
            "is exported to " + module);
  }
}
