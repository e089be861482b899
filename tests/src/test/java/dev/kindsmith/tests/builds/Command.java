package dev.kindsmith.tests.builds;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A program to run to its end. */
final class Command {
  /** These JVMs live for seconds, which the optimizing compiler would not repay. */
  static final List<String> QUICK_JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private final ProcessBuilder builder;

  /** Each part is an argument, or a list of them. */
  Command(Path folder, Object... parts) {
    List<String> words =
        Stream.of(parts)
            .<Object>flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
            .map(Object::toString)
            .toList();
    builder = new ProcessBuilder(words).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("KINDSMITH_.*|MAVEN_.*|GIT_.*|CLASSPATH"));
  }

  /** One of a JDK's programs. */
  static Command ofJdk(Path jdk, String program, Path folder, Object... arguments) {
    List<String> quick =
        QUICK_JVM.stream().map(flag -> program.equals("java") ? flag : "-J" + flag).toList();
    return new Command(
        folder,
        Stream.concat(Stream.of(jdk.resolve("bin/" + program), quick), Stream.of(arguments))
            .toArray());
  }

  /** Folders and jars as one argument. */
  static String path(List<Path> entries, Path... more) {
    return Stream.concat(entries.stream(), Stream.of(more))
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  Command with(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  /** Starts a program that talks on its standard streams. The caller must end it. */
  Process start(Path errorLog) throws IOException {
    return builder.redirectError(errorLog.toFile()).start();
  }

  /** The output of a run that must succeed. */
  String succeed() throws IOException, InterruptedException {
    return run(true);
  }

  /** The output of a run that must fail. */
  String fail() throws IOException, InterruptedException {
    return run(false);
  }

  static void end(Process process) throws InterruptedException {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().waitFor();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private String run(boolean succeeds) throws IOException, InterruptedException {
    Path log = Files.createTempFile("kindsmith-command", ".log");
    try {
      Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
      process.getOutputStream().close();
      boolean ended = process.waitFor(10, TimeUnit.MINUTES);
      if (!ended) {
        end(process);
      }
      String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
      if (!ended || (process.exitValue() == 0) != succeeds) {
        throw new AssertionError(
            "%s exited with %d:%n%s".formatted(builder.command(), process.exitValue(), output));
      }
      return output;
    } finally {
      Files.delete(log);
    }
  }
}
