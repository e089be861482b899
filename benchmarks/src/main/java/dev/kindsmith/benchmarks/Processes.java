package dev.kindsmith.benchmarks;

import dev.kindsmith.tests.support.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs one measurement in a JVM of its own, which reports numbers on its last line. */
final class Processes {
  static final Path TARGET = Path.of("benchmarks", "target");

  private Processes() {}

  /** The dependencies whose group and artifact, joined by a dot, start with one of the prefixes. */
  static List<Path> jars(List<String> prefixes) throws IOException {
    return jars(TARGET, prefixes);
  }

  static List<Path> jars(Path target, List<String> prefixes) throws IOException {
    try (Stream<Path> files = Files.list(target.resolve("lib"))) {
      return files
          .filter(jar -> prefixes.stream().anyMatch(jar.getFileName().toString()::startsWith))
          .sorted()
          .toList();
    }
  }

  static String pathOf(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Runs a class of this module with only the given jars, and returns what it reported. */
  static double[] run(
      List<String> options, List<String> jarPrefixes, Class<?> main, List<String> arguments)
      throws IOException, InterruptedException {
    return numbers(output(options, jarPrefixes, main, arguments));
  }

  /** The numbers on the last line. */
  static double[] numbers(String output) {
    return Stream.of(output.substring(output.lastIndexOf('\n') + 1).split(" "))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  /** As {@link #run}, and returns all that it printed. */
  static String output(
      List<String> options, List<String> jarPrefixes, Class<?> main, List<String> arguments)
      throws IOException, InterruptedException {
    return output(java(options, classPath(TARGET, jarPrefixes), main.getName(), arguments));
  }

  /** Runs a program that must succeed, and returns all that it printed. */
  static String output(ProcessBuilder program) throws IOException, InterruptedException {
    Process process = program.redirectErrorStream(true).start();
    String output =
        new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IllegalStateException(program.command() + " failed:\n" + output);
    }
    return output;
  }

  /** A module's classes and some of its dependencies. */
  static List<Path> classPath(Path target, List<String> jarPrefixes) throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(target.resolve("classes")));
    classPath.addAll(jars(target, jarPrefixes));
    return classPath;
  }

  static ProcessBuilder java(
      List<String> options, List<Path> classPath, String main, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", pathOf(classPath), main));
    command.addAll(arguments);
    return new ProcessBuilder(command);
  }

  /** An empty folder for a measurement's files. */
  static Path emptyFolder(String name) throws IOException {
    Path folder = TARGET.resolve(name).toAbsolutePath();
    Folders.delete(Files.createDirectories(folder));
    return Files.createDirectory(folder);
  }

  /** The CPU time of this whole process so far, its compiler and collector threads included. */
  static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  /** The most memory that this process has held, on Linux. */
  static double peakMegabytes() throws IOException {
    Path status = Path.of("/proc/self/status");
    for (String line : Files.exists(status) ? Files.readAllLines(status) : List.<String>of()) {
      if (line.startsWith("VmHWM")) {
        return Long.parseLong(line.replaceAll("\\D", "")) / 1e3;
      }
    }
    return Double.NaN;
  }
}
