package dev.kindsmith.tests.manifests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.kindsmith.Manifests;
import dev.kindsmith.kubernetes.Kinds;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large files, in a JVM of their own with a small heap. */
class SmallHeapTest {
  private static final String DOCUMENT =
      "---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\ndata:\n"
          + IntStream.range(0, 40)
              .mapToObj(i -> "  key-" + i + ": " + "some text ".repeat(10) + "\n")
              .collect(Collectors.joining());

  @TempDir Path folder;

  @Test
  void aFileLargerThanTheHeapGoesThrough() throws Exception {
    Path file = folder.resolve("large.yaml");
    int count = (100 << 20) / DOCUMENT.length();
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < count; i++) {
        out.write(DOCUMENT);
      }
    }

    assertThat(run("64m", "documents", file)).isEqualTo(Integer.toString(count));
  }

  @Test
  void aFileJustOverTheLimitIsRefused() throws Exception {
    Path file = folder.resolve("large.yaml");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((128 << 20) + 1);
    }

    assertThat(run("256m", "refusals", file).lines())
        .hasSize(4)
        .allMatch(line -> line.endsWith("larger than the limit of 128 MiB."));
  }

  private static String run(String heap, String job, Path file) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                Program.class.getName(),
                job,
                file.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  static final class Program {
    public static void main(String[] arguments) throws IOException {
      Manifests.Reader reader = Manifests.reader(Kinds.ALL);
      Path file = Path.of(arguments[1]);
      if (arguments[0].equals("documents")) {
        System.out.println(
            reader.documents(file).stream()
                .filter(document -> document.object().isPresent())
                .count());
        return;
      }
      try (InputStream first = Files.newInputStream(file);
          InputStream second = Files.newInputStream(file)) {
        System.out.println(catchThrowable(() -> reader.read(file)).getMessage());
        System.out.println(catchThrowable(() -> reader.read(first, "in")).getMessage());
        reader
            .documents(file)
            .forEach(document -> document.problems().forEach(System.out::println));
        reader
            .documents(second, "in")
            .forEach(document -> document.problems().forEach(System.out::println));
      }
    }
  }
}
