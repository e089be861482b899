package dev.kindsmith.benchmarks;

import dev.kindsmith.tests.support.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A Gradle project that is built again after a field of one declaration is renamed. Both projects
 * share one daemon, which also runs javac.
 */
final class IncrementalBuild {
  private static final Pattern DAEMON = Pattern.compile("The daemon is (\\d+)");
  private static final Pattern RECOMPILED = Pattern.compile("Incremental compilation of (\\d+)");
  private static final List<String> ROWS =
      List.of("The daemon's CPU s", "Wall s", "Classes recompiled");

  private static final String SCRIPT =
      """
      plugins { id 'java' }
      dependencies {
        annotationProcessor files(%s)
        implementation files(%s)
      }
      println "The daemon is ${ProcessHandle.current().pid()}"
      """;

  private final Gradle gradle;
  private final Path folder;
  private final Path edited;
  private final ProcessHandle daemon;

  /** Writes the project, and builds all of it. */
  private IncrementalBuild(Gradle gradle, Generator generator, int count)
      throws IOException, InterruptedException {
    this.gradle = gradle;
    this.folder = Processes.emptyFolder("gradle-" + generator.label);
    // The first of a chain, on which the most others depend.
    this.edited = generator.declare(count, folder.resolve("src/main/java")).get(0);
    Folders.write(folder.resolve("settings.gradle"), "");
    Folders.write(folder.resolve("gradle.properties"), "org.gradle.jvmargs=-Xmx2g");
    Folders.write(
        folder.resolve("build.gradle"),
        SCRIPT.formatted(quoted(generator.processorPath()), quoted(generator.classPath())));
    this.daemon = ProcessHandle.of(find(DAEMON, gradle.run(folder, "classes"))).orElseThrow();
  }

  static void report(boolean quick) throws Exception {
    String installation = System.getenv("GRADLE_HOME");
    if (installation == null) {
      System.out.printf("%nThe incremental build is left out: it needs GRADLE_HOME.%n");
      return;
    }
    int count = quick ? 2 : 200;
    Gradle gradle =
        new Gradle(Path.of(installation, "bin", "gradle"), Processes.emptyFolder("gradle-home"));
    try {
      IncrementalBuild ours = new IncrementalBuild(gradle, Generator.KINDSMITH, count);
      IncrementalBuild theirs = new IncrementalBuild(gradle, Generator.AUTO_VALUE, count);
      for (int warmUp = quick ? 0 : 3; warmUp > 0; warmUp--) {
        ours.editAndBuild();
        theirs.editAndBuild();
      }
      Pairs.inTurns(quick ? 1 : 7, ROWS, ours::editAndBuild, theirs::editAndBuild)
          .print("Gradle, one of " + count + " declarations changed", Generator.AUTO_VALUE.label);
    } finally {
      gradle.run(gradle.home(), "--stop");
    }
  }

  /** Throws if Gradle compiles everything again. */
  private double[] editAndBuild() throws IOException, InterruptedException {
    Files.writeString(edited, Files.readString(edited).replace("paused", "pausedX"));
    double cpu = daemonSeconds();
    long start = System.nanoTime();
    String log = gradle.run(folder, "classes", "--info");
    if (find(DAEMON, log) != daemon.pid()) {
      throw new IllegalStateException("Gradle started another daemon:\n" + log);
    }
    return new double[] {
      daemonSeconds() - cpu, (System.nanoTime() - start) / 1e9, find(RECOMPILED, log)
    };
  }

  private double daemonSeconds() {
    return daemon.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  private static long find(Pattern number, String log) {
    Matcher found = number.matcher(log);
    if (!found.find()) {
      throw new IllegalStateException("Gradle did not say \"" + number + "\":\n" + log);
    }
    return Long.parseLong(found.group(1));
  }

  private static String quoted(List<Path> jars) {
    return jars.stream()
        .map(jar -> '\'' + jar.toUri().toString().replace("'", "%27") + '\'')
        .collect(Collectors.joining(", "));
  }

  /** With a home of its own, so that it neither uses nor stops anyone else's daemon. */
  private record Gradle(Path program, Path home) {
    String run(Path project, String... arguments) throws IOException, InterruptedException {
      List<String> command = new ArrayList<>(List.of(program.toString(), "--offline"));
      command.addAll(List.of(arguments));
      ProcessBuilder builder = new ProcessBuilder(command).directory(project.toFile());
      builder.environment().put("GRADLE_USER_HOME", home.toString());
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
      return Processes.output(builder);
    }
  }
}
