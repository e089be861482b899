package dev.kindsmith.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The CPU time and memory of a whole javac process, its annotation processor included. */
public final class CompileCost {
  private static final Path WORK = Processes.TARGET.resolve("compile");
  private static final Path CRDS = Path.of("..", "shared", "data", "crds");

  private CompileCost() {}

  static void report(boolean quick) throws IOException, InterruptedException {
    Table cpu = new Table("javac, CPU s");
    Table memory = new Table("javac, peak MB");
    for (int count : quick ? List.of(2) : List.of(20, 200, 2000)) {
      List<Generator> compared = List.of(Generator.KINDSMITH, Generator.AUTO_VALUE);
      // The other two take minutes for the largest size.
      List<Generator> runs = new ArrayList<>(count > 200 ? compared : List.of(Generator.values()));
      if (count == 200) {
        runs.addAll(compared);
        runs.addAll(compared);
      }
      for (Generator generator : runs) {
        Map<String, String> sources = new HashMap<>();
        for (int index = 0; index < count; index++) {
          sources.put(generator.typeName(index), generator.source(index));
        }
        double[] result = compile(sources, generator.javacOptions());
        cpu.put(count + " types", generator.label, result[0]);
        memory.put(count + " types", generator.label, result[1]);
      }
    }
    cpu.printCosts(Generator.AUTO_VALUE.label);
    memory.printCosts(Generator.AUTO_VALUE.label);
  }

  static void reportImport(boolean quick) throws IOException, InterruptedException {
    Path crd = Path.of("benchmarks", "src", "main", "resources", "route.yaml");
    if (!quick && Files.isDirectory(CRDS)) {
      try (Stream<Path> files = Files.walk(CRDS)) {
        crd = files.max(Comparator.comparingLong(file -> file.toFile().length())).orElseThrow();
      }
    }
    List<String> options = new ArrayList<>(Generator.KINDSMITH.javacOptions());
    options.add("-Akindsmith.importRoot=" + crd.toAbsolutePath().getParent());
    String source =
        "@dev.kindsmith.annotation.K8sImport(\"" + crd.getFileName() + "\") package sample;";
    double[] result = compile(Map.of("package-info", source), options);
    try (Stream<Path> files = Files.walk(WORK)) {
      System.out.printf(
          Locale.ROOT,
          "%n%s (%,d KB) imported and compiled to %d classes in %.1f s of CPU and %.0f MB.%n",
          crd.getFileName(),
          Files.size(crd) / 1000,
          files.filter(file -> file.toString().endsWith(".java")).count() - 1,
          result[0],
          result[1]);
    }
  }

  private static double[] compile(Map<String, String> sources, List<String> options)
      throws IOException, InterruptedException {
    if (Files.exists(WORK)) {
      try (Stream<Path> files = Files.walk(WORK)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    Path folder = Files.createDirectories(WORK.resolve("sample"));
    List<String> files = new ArrayList<>();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      files.add(
          Files.writeString(folder.resolve(source.getKey() + ".java"), source.getValue())
              .toString());
    }
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("-d", Files.createDirectory(WORK.resolve("out")).toString()));
    arguments.add("@" + Files.write(WORK.resolve("files"), files));
    return Processes.run(List.of(), List.of(), CompileCost.class, arguments);
  }

  /** Runs javac, then prints the CPU time and the peak memory. */
  public static void main(String[] arguments) throws IOException {
    int status =
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments);
    System.out.println(Processes.cpuSeconds() + " " + Processes.peakMegabytes());
    System.exit(status);
  }
}
