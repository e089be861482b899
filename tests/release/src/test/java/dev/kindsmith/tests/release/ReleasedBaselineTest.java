package dev.kindsmith.tests.release;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Upgrading Kindsmith is no breaking change to a CRD. Only a {@code @FreeForm} field must be
 * accepted once, since a CRD from before 2.0 does not say which class read it.
 */
class ReleasedBaselineTest {
  private static final Path RELEASE = Project.ROOT.resolve("tests/release/frozen/1.0.0");
  private static final String CRD = "gadgets.example.com.yaml";

  @TempDir Path folder;

  private void compileAgainst(String baseline) throws IOException {
    Files.writeString(folder.resolve(CRD), baseline);
    String declaration =
        Files.readString(RELEASE.resolve("LaterDef.java.txt"))
            .replace(
                "@K8sCrd(",
                "@K8sCrd(baseline = \""
                    + CRD
                    + "\", "
                    + FrozenCodeTest.CONVERSION
                    + ", acceptBreaking = \"spec.partsByName\", ");
    TestBuild.withProcessor(
        folder.resolve("classes"),
        List.of(Files.writeString(folder.resolve("LaterDef.java"), declaration)),
        List.of(RELEASE.resolve("fixture.jar")),
        "-Akindsmith.importRoot=" + folder);
  }

  @Test
  void theCrdOfTheFirstReleasePassesUntilItReallyDiffers() throws IOException {
    String released = Files.readString(RELEASE.resolve(CRD));

    compileAgainst(released);
    assertThatThrownBy(() -> compileAgainst(released.replace("format: int32", "format: int64")))
        .hasMessageContaining("[KindsmithBreaking]");
  }
}
