package dev.kindsmith.benchmarks;

import dev.kindsmith.tests.support.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What javac would still take if Kindsmith's processor cost nothing. */
final class CompileFloor {
  static final String SAME_SOURCES = "CPU s, with the sources only copied";
  static final String BARE_SOURCES = "CPU s, those without Javadoc and java.lang imports";

  private static final Pattern OPTIONAL_TEXT =
      Pattern.compile("(?ms)^ */\\*\\*.*?\\*/\n|^import java\\.lang\\.\\w+;\n");

  private CompileFloor() {}

  /** The CPU seconds of both rows, given the folder and the arguments of a finished compilation. */
  static double[] measure(List<Path> classPath, Path work, List<String> arguments)
      throws IOException, InterruptedException {
    Path generated = work.resolve(CompileCost.OUTPUT);
    Path bare = work.resolve("bare");
    Path same = work.resolve("same");
    for (Path source : CopyingProcessor.sources(generated)) {
      String text = Files.readString(source);
      Path name = generated.relativize(source);
      Folders.write(same.resolve(name), text);
      Folders.write(bare.resolve(name), OPTIONAL_TEXT.matcher(text).replaceAll(""));
    }
    return new double[] {cpu(same, classPath, arguments), cpu(bare, classPath, arguments)};
  }

  private static double cpu(Path sources, List<Path> classPath, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(List.of("-processor", CopyingProcessor.class.getName()));
    all.add("-A" + CopyingProcessor.FOLDER_OPTION + "=" + sources);
    List<Path> processorPath = List.of(Processes.TARGET.resolve("classes"));
    return CompileCost.javac(processorPath, classPath, Processes.emptyFolder("floor"), all)[0];
  }
}
