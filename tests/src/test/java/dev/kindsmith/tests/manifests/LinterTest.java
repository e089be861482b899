package dev.kindsmith.tests.manifests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.example.Linter;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinterTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  @Test
  void inRealManifestsItFindsTheMisspeltFilesAndOnlyWhatElseAServerRefuses() {
    Path folder = SharedData.path("manifests");
    Set<String> misspelt = new TreeSet<>();
    SharedData.json("manifests-index.json").properties().stream()
        .filter(entry -> !entry.getValue().get("unknown_fields").isEmpty())
        .forEach(entry -> misspelt.add(entry.getKey()));

    assertThat(lint(folder.toString())).isEqualTo(1);

    Map<Boolean, List<String>> lines =
        printed
            .toString(UTF_8)
            .lines()
            .collect(Collectors.partitioningBy(line -> line.contains("unknown field")));
    assertThat(
            lines.get(true).stream()
                .map(line -> line.substring(folder.toString().length() + 1, line.indexOf(".yaml:")))
                .distinct())
        .hasSize(4)
        .containsExactlyInAnyOrderElementsOf(misspelt);
    assertThat(lines.get(false))
        .hasSize(6)
        .allMatch(
            line ->
                line.matches(
                    ".*(the key is repeated|expected base64|serviceAccountName|volumeMounts).*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"type: a\ntype: b", "data: {a: CRT}"})
  void aStrictServerRefusesThoseTwoOtherMistakes(String mistake) {
    String url = "/api/v1/namespaces/default/secrets?dryRun=All&fieldValidation=Strict";
    String secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n";

    assertThat(Cluster.get().send("POST", url, "application/yaml", secret).code()).isEqualTo(201);
    assertThat(Cluster.get().send("POST", url, "application/yaml", secret + mistake).code())
        .isEqualTo(400);
  }

  @Test
  void itPrintsFileAndLineAndSaysWhetherAllIsWell(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("pod.yaml"),
            "apiVersion: v1\nkind: Pod\nspec:\n  serviceAccount: a\n  containers:\n  - name: a\n    image: host:5000/app\nmetadata: {name: a}");

    assertThat(lint(folder.toString())).isZero();
    assertThat(lint("--for=1.36", "--pinned", folder.toString())).isEqualTo(1);
    assertThat(printed.toString(UTF_8).lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith(file + ":4: "),
            line -> assertThat(line).isEqualTo(file + ":7: the image has no tag"));
    assertThat(List.of(lint(), lint("--for=new", "."), lint(folder.resolve("absent").toString())))
        .containsOnly(2);
  }

  @Test
  void itFixesADeprecatedFieldAndNothingElse(@TempDir Path folder) throws IOException {
    String pod =
        "# Mine.\napiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers: [{name: a, image: 'a:1'}]\n  serviceAccount: a\n";
    Path file = Files.writeString(folder.resolve("pod.yaml"), pod);

    assertThat(lint("--for=1.36", "--fix", folder.toString())).isZero();

    assertThat(file).hasContent(pod.replace("serviceAccount", "serviceAccountName"));
    assertThat(printed.toString(UTF_8))
        .contains("-  serviceAccount: a\n+  serviceAccountName: a\n");
  }

  private int lint(String... arguments) {
    PrintStream out = new PrintStream(printed, true, UTF_8);
    return Linter.run(List.of(arguments), out, out);
  }
}
