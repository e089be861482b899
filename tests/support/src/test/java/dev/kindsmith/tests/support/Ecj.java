package dev.kindsmith.tests.support;

import dev.kindsmith.processor.KindsmithProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** Eclipse's compiler, which needs its files on disk. */
public final class Ecj implements TestCompiler {
  public static final Ecj INSTANCE = new Ecj();

  /** Test sources all import the same packages, and javac has no lint for unused code. */
  private static final List<String> DEFAULTS = List.of("-17", "-g", "-warn:-unused");

  private Ecj() {}

  @Override
  public Compiled compile(
      Sources sources, List<String> options, List<Path> classPath, List<Processor> others) {
    try {
      Path folder = Files.createTempDirectory("kindsmith-ecj");
      try {
        return compileIn(folder, sources, options, classPath, others);
      } finally {
        Folders.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return "ecj";
  }

  private static Compiled compileIn(
      Path folder,
      Sources sources,
      List<String> options,
      List<Path> classPath,
      List<Processor> others)
      throws IOException {
    List<File> inputs = new ArrayList<>();
    sources
        .byPath()
        .forEach(
            (path, text) ->
                inputs.add(Folders.write(folder.resolve("src/" + path), text).toFile()));
    Path output = Files.createDirectory(folder.resolve("classes"));
    Path generated = Files.createDirectory(folder.resolve("generated"));
    JavaCompiler compiler = new EclipseCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    StringWriter log = new StringWriter();
    boolean succeeded;
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(output.toFile()));
      files.setLocation(StandardLocation.SOURCE_OUTPUT, List.of(generated.toFile()));
      files.setLocation(
          StandardLocation.CLASS_PATH,
          Stream.concat(classPath.stream(), TestClassPath.entries().stream())
              .map(Path::toFile)
              .toList());
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              log,
              files,
              diagnostics,
              translate(options),
              null,
              files.getJavaFileObjectsFromFiles(inputs));
      task.setProcessors(
          Stream.concat(others.stream(), Stream.of(new KindsmithProcessor())).toList());
      succeeded = task.call();
    }
    List<Compiled.Message> errors = messages(diagnostics, Set.of(Diagnostic.Kind.ERROR));
    if (!succeeded && errors.isEmpty()) {
      throw new AssertionError("ecj failed without a diagnostic:\n" + log);
    }
    Map<String, String> texts = new TreeMap<>();
    Map<String, byte[]> classes = new TreeMap<>();
    if (errors.isEmpty()) {
      for (Path root : List.of(generated, output)) {
        Folders.read(root)
            .forEach(
                (path, bytes) -> {
                  if (path.endsWith(".class")) {
                    classes.put(path.replaceFirst("\\.class$", "").replace('/', '.'), bytes);
                  } else {
                    texts.put(path, new String(bytes, StandardCharsets.UTF_8));
                  }
                });
      }
    }
    return new Compiled(
        errors,
        messages(diagnostics, Set.of(Diagnostic.Kind.WARNING, Diagnostic.Kind.MANDATORY_WARNING)),
        texts,
        classes);
  }

  /** Drops the options that only javac has. Warnings are still returned, so -Werror is no loss. */
  private static List<String> translate(List<String> javacOptions) {
    return Stream.concat(
            DEFAULTS.stream(),
            javacOptions.stream().filter(option -> !option.matches("-X.*|-Werror|-implicit:.*")))
        .toList();
  }

  private static List<Compiled.Message> messages(
      DiagnosticCollector<JavaFileObject> diagnostics, Set<Diagnostic.Kind> kinds) {
    return Javac.messages(
        diagnostics.getDiagnostics().stream()
            .filter(each -> kinds.contains(each.getKind()))
            .toList());
  }
}
