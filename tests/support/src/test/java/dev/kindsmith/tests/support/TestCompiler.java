package dev.kindsmith.tests.support;

import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.Processor;

/** A compiler that runs the processor. */
public interface TestCompiler {
  /**
   * Compiles against the runtime, with every lint that the compiler has.
   *
   * @param classPath more folders or jars
   * @param others processors to run before ours
   */
  Compiled compile(
      Sources sources, List<String> options, List<Path> classPath, List<Processor> others);

  default Compiled compile(Sources sources, String... options) {
    return compile(sources, List.of(options), List.of(), List.of());
  }

  /** The compilers that each compile test runs on. */
  static List<TestCompiler> all() {
    return List.of(Javac.INSTANCE, Ecj.INSTANCE);
  }
}
