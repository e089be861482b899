package dev.kindsmith.benchmarks.generator;

import io.fabric8.java.generator.Config;
import io.fabric8.java.generator.FileJavaGenerator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs fabric8's generator with builders and then javac in one JVM, as a Maven build does. */
public final class Fabric8Import {
  private Fabric8Import() {}

  /** Takes a CRD file or folder and an empty output folder, and prints its CPU seconds. */
  public static void main(String[] arguments) throws IOException {
    Path output = Path.of(arguments[1]);
    Config withBuilders = Config.builder().objectExtraAnnotations(true).build();
    new FileJavaGenerator(withBuilders, new File(arguments[0])).run(output.toFile());
    List<String> options = new ArrayList<>(List.of("-nowarn", "-d", output.toString()));
    options.addAll(List.of("-processorpath", System.getProperty("java.class.path")));
    try (Stream<Path> files = Files.walk(output)) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(options::add);
    }
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.out, System.err, options.toArray(String[]::new));
    // sundrio leaves its line of progress open.
    System.out.println();
    System.out.println(
        ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3);
    System.exit(status);
  }
}
