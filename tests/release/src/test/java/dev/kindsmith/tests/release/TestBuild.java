package dev.kindsmith.tests.release;

import dev.kindsmith.processor.KindsmithProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Assertions;

/** One run of javac against today's jars. It cannot see this module's own classes. */
record TestBuild(Path classes) {
  private static final String OWN_PACKAGE = TestBuild.class.getPackageName();

  /** With nothing but the JDK, which is much faster. */
  static TestBuild alone(Path output, Path source) throws IOException {
    return compile(output, List.of(source), output.toString(), List.of("-proc:none"));
  }

  static TestBuild withProcessor(
      Path output, List<Path> sources, List<Path> libraries, String... options) throws IOException {
    return compile(output, sources, classPath(libraries), List.of(options));
  }

  private static String classPath(List<Path> libraries) {
    Path own = Artifact.locationOf(TestBuild.class);
    return Stream.concat(
            libraries.stream(),
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of))
        .filter(entry -> !entry.equals(own))
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static TestBuild compile(
      Path output, List<Path> sources, String classPath, List<String> more) throws IOException {
    List<String> options = new ArrayList<>(more);
    options.addAll(List.of("-cp", classPath, "-d", Files.createDirectories(output).toString()));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter log = new StringWriter();
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              log, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(new KindsmithProcessor()));
      Assertions.assertTrue(task.call(), log::toString);
    }
    return new TestBuild(output);
  }

  /** A new loader, which prefers these classes to this module's. */
  URLClassLoader loader() throws IOException {
    ClassLoader libraries =
        new ClassLoader(TestBuild.class.getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith(OWN_PACKAGE)) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    return new URLClassLoader(new URL[] {classes.toUri().toURL()}, libraries);
  }
}
