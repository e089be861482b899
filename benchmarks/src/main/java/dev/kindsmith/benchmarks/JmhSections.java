package dev.kindsmith.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the JMH benchmark and tabulates it. */
final class JmhSections {
  private JmhSections() {}

  static void edit(boolean quick) throws RunnerException {
    Table table = new Table("Builders, µs");
    for (RunResult result : new Runner(options(EditBenchmark.class, "EDIT", quick).build()).run()) {
      Library library =
          result.getParams().getBenchmark().endsWith("fabric8")
              ? Library.FABRIC8
              : Library.KINDSMITH;
      table.put("change one image in a Pod", library.label, fastest(result));
    }
    table.printSpeeds(Library.FABRIC8.label);
  }

  /** Other work on the machine only ever adds time. */
  private static double fastest(RunResult result) {
    return result.getPrimaryResult().getStatistics().getMin();
  }

  private static ChainedOptionsBuilder options(Class<?> benchmark, String logName, boolean quick) {
    return new OptionsBuilder()
        .include(benchmark.getName())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.MICROSECONDS)
        .forks(quick ? 0 : 1)
        // With few cores the JIT starves, which flatters simple code. -Xbatch makes it keep up.
        .jvmArgs("-Xbatch", "-Xms2g", "-Xmx2g", "-XX:+UseParallelGC")
        .warmupIterations(quick ? 0 : 10)
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(quick ? 1 : 10)
        .measurementTime(TimeValue.milliseconds(quick ? 10 : 250))
        .shouldFailOnError(true)
        .output(Processes.TARGET.resolve(logName + ".log").toString());
  }
}
