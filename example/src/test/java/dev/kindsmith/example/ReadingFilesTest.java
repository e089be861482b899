package dev.kindsmith.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingFilesTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @TempDir Path folder;

  @Test
  void writesEachYamlObjectBackAsALineOfJson() throws IOException {
    String yaml =
        "{apiVersion: v1, kind: ConfigMap, immutable: yes}\n---\napiVersion: apps/v1beta1\nkind: Deployment";
    assertThat(run(yaml)).isZero();
    assertThat(text(out).lines())
        .containsExactly(
            "{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"immutable\":true}",
            "{\"apiVersion\":\"apps/v1beta1\",\"kind\":\"Deployment\"}");
    assertThat(text(err)).isEmpty();
  }

  @Test
  void keepsAnUnknownFieldAndWarnsOfIt() throws IOException {
    assertThat(run("{apiVersion: v1, kind: ConfigMap, dta: 1}")).isZero();
    assertThat(text(out)).contains("\"dta\":1");
    assertThat(text(err)).contains("in.yaml:1", "did you mean \"data\"");
  }

  @Test
  void writesAnUnknownKindBackWithANote() throws IOException {
    assertThat(
            run("{apiVersion: v1, kind: Box}\n---\n{apiVersion: a.example/v1, kind: Bag, size: 1}"))
        .isZero();
    assertThat(text(out).lines())
        .containsExactly(
            "{\"apiVersion\":\"v1\",\"kind\":\"Box\"}",
            "{\"apiVersion\":\"a.example/v1\",\"kind\":\"Bag\",\"size\":1}");
    assertThat(text(err)).contains("no class for v1 Box", "no class for a.example/v1 Bag");
  }

  @Test
  void refusesAWrongTypeAndAnEmptyFile() throws IOException {
    assertThat(run("apiVersion: v1\nkind: ConfigMap\ndata: 1")).isOne();

    assertThat(run("# nothing")).isOne();
    assertThat(text(err)).containsSubsequence("in.yaml:3", "no object");
    assertThat(text(out)).isEmpty();
  }

  private int run(String yaml) throws IOException {
    Path file = Files.writeString(folder.resolve("in.yaml"), yaml);
    return Main.run(
        List.of(file.toString()),
        new PrintStream(out, true, StandardCharsets.UTF_8),
        new PrintStream(err, true, StandardCharsets.UTF_8));
  }

  private static String text(ByteArrayOutputStream bytes) {
    return bytes.toString(StandardCharsets.UTF_8);
  }
}
