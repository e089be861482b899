package dev.kindsmith.benchmarks;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Hands javac sources that were generated earlier, which is the least that a processor can do. */
@SupportedAnnotationTypes("*")
@SupportedOptions(CopyingProcessor.FOLDER_OPTION)
public final class CopyingProcessor extends AbstractProcessor {
  static final String FOLDER_OPTION = "sources";

  private static final String SUFFIX = ".java";

  private boolean hasCopied;

  /** Called by the compiler. */
  public CopyingProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!hasCopied) {
      hasCopied = true;
      try {
        copy(Path.of(processingEnv.getOptions().get(FOLDER_OPTION)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }

  private void copy(Path folder) throws IOException {
    for (Path source : sources(folder)) {
      String name =
          folder.relativize(source).toString().replace(SUFFIX, "").replace(File.separatorChar, '.');
      try (OutputStream out = processingEnv.getFiler().createSourceFile(name).openOutputStream()) {
        Files.copy(source, out);
      }
    }
  }

  private static List<Path> sources(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(SUFFIX)).toList();
    }
  }
}
