package dev.kindsmith.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What javac would still take if Kindsmith's processor cost nothing. */
final class CompileFloor {
  static final String SAME_SOURCES = "CPU s, with the sources only copied";
  static final String SAME_PEAK = "Peak MB, with the sources only copied";

  private CompileFloor() {}

  /** The CPU seconds and peak megabytes, given a finished compilation's folder and arguments. */
  static double[] measure(List<Path> classPath, Path work, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(List.of("-processor", CopyingProcessor.class.getName()));
    all.add("-A" + CopyingProcessor.FOLDER_OPTION + "=" + work.resolve(CompileCost.OUTPUT));
    List<Path> processorPath = List.of(Processes.TARGET.resolve("classes"));
    return CompileCost.javac(processorPath, classPath, Processes.emptyFolder("floor"), all);
  }
}
