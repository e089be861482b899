package dev.kindsmith.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** The CPU time and memory of a whole javac process, its annotation processor included. */
public final class CompileCost {
  static final String OUTPUT = "out";

  private CompileCost() {}

  static void report(boolean quick) throws Exception {
    int count = quick ? 2 : 200;
    Pairs.inTurns(
            quick ? 1 : 7,
            List.of("CPU s", "Peak MB", CompileFloor.SAME_SOURCES, CompileFloor.SAME_PEAK),
            () -> compileWithFloors(count),
            () -> {
              double[] peer = compile(Generator.AUTO_VALUE, count);
              return new double[] {peer[0], peer[1], peer[0], peer[1]};
            })
        .print("javac on " + count + " declarations", Generator.AUTO_VALUE.label);
  }

  /** One run of each processor at each size, to show how the cost grows. */
  static void reportProcessors(boolean quick) throws IOException, InterruptedException {
    Table cpu = new Table("javac, CPU s");
    Table memory = new Table("javac, peak MB");
    for (int count : quick ? List.of(2) : List.of(20, 200, 2000)) {
      // The other two take minutes for the largest size.
      for (Generator generator :
          count > 200
              ? List.of(Generator.KINDSMITH, Generator.AUTO_VALUE)
              : List.of(Generator.values())) {
        double[] result = compile(generator, count);
        cpu.put(count + " types", generator.label, result[0]);
        memory.put(count + " types", generator.label, result[1]);
      }
    }
    cpu.printCosts(Generator.AUTO_VALUE.label);
    memory.printCosts(Generator.AUTO_VALUE.label);
  }

  private static double[] compileWithFloors(int count) throws IOException, InterruptedException {
    Generator ours = Generator.KINDSMITH;
    Path work = Processes.emptyFolder("compile");
    List<String> files = declare(ours, count, work);
    double[] whole = javac(ours.processorPath(), ours.classPath(), work, files);
    double[] floors = CompileFloor.measure(ours.classPath(), work, files);
    return new double[] {whole[0], whole[1], floors[0], floors[1]};
  }

  private static double[] compile(Generator generator, int count)
      throws IOException, InterruptedException {
    Path work = Processes.emptyFolder("compile");
    return javac(
        generator.processorPath(), generator.classPath(), work, declare(generator, count, work));
  }

  /** Writes the declarations, and gives the argument that names them to javac. */
  private static List<String> declare(Generator generator, int count, Path work)
      throws IOException {
    List<String> files = generator.declare(count, work).stream().map(Path::toString).toList();
    return List.of("@" + Files.write(work.resolve("files"), files));
  }

  /** The CPU seconds and peak megabytes of one javac, which writes into the folder. */
  static double[] javac(
      List<Path> processorPath, List<Path> classPath, Path work, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(List.of("-processorpath", Processes.pathOf(processorPath)));
    all.addAll(List.of("-cp", Processes.pathOf(classPath)));
    all.addAll(List.of("-d", Files.createDirectory(work.resolve(OUTPUT)).toString()));
    return Processes.run(List.of(), List.of(), CompileCost.class, all);
  }

  /** Runs javac, then prints the CPU time and the peak memory. */
  public static void main(String[] arguments) throws IOException {
    int status =
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments);
    System.out.println(Processes.cpuSeconds() + " " + Processes.peakMegabytes());
    System.exit(status);
  }
}
