package dev.kindsmith.tests.support;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.kindsmith.processor.KindsmithProcessor;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** javac, in memory, through compile-testing. */
public final class Javac implements TestCompiler {
  public static final Javac INSTANCE = new Javac();

  private Javac() {}

  @Override
  public Compiled compile(
      Sources sources, List<String> options, List<Path> classPath, List<Processor> others) {
    List<Processor> processors = new ArrayList<>(others);
    processors.add(new KindsmithProcessor());
    List<File> files = new ArrayList<>();
    classPath.forEach(path -> files.add(path.toFile()));
    TestClassPath.entries().forEach(path -> files.add(path.toFile()));
    Compilation compilation =
        Compiler.javac()
            .withProcessors(processors)
            .withClasspath(files)
            .withOptions(Stream.concat(Stream.of("-Xlint:all,-path"), options.stream()).toList())
            .compile(
                sources.byPath().entrySet().stream()
                    .map(
                        source ->
                            JavaFileObjects.forSourceString(
                                className(source.getKey()), source.getValue()))
                    .toList());
    Map<String, String> generated = new TreeMap<>();
    Map<String, byte[]> classes = new TreeMap<>();
    if (compilation.status() == Compilation.Status.SUCCESS) {
      for (JavaFileObject file : compilation.generatedFiles()) {
        String path = file.toUri().getPath().replaceFirst("^/[A-Z_]+/", "");
        if (file.getKind() == JavaFileObject.Kind.CLASS) {
          classes.put(className(path), bytes(file));
        } else if (file.getLastModified() != 0) {
          // compile-testing also lists a file that the processor only asked for.
          generated.put(path, text(file));
        }
      }
    }
    return new Compiled(
        messages(compilation.errors()), messages(compilation.warnings()), generated, classes);
  }

  @Override
  public String toString() {
    return "javac";
  }

  private static String className(String path) {
    return path.substring(0, path.lastIndexOf('.')).replace('/', '.');
  }

  private static byte[] bytes(JavaFileObject file) {
    try (InputStream in = file.openInputStream()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String text(JavaFileObject file) {
    return new String(bytes(file), StandardCharsets.UTF_8);
  }

  static List<Compiled.Message> messages(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    return diagnostics.stream()
        .map(
            each ->
                new Compiled.Message(
                    each.getSource() == null
                        ? ""
                        : each.getSource().getName().replaceFirst(".*/", ""),
                    each.getLineNumber(),
                    each.getMessage(Locale.ROOT)))
        .toList();
  }
}
