package dev.kindsmith.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the JMH benchmarks and tabulates them. */
final class JmhSections {
  private JmhSections() {}

  static void codec(boolean quick) throws RunnerException {
    Table decode = new Table("Decode, µs");
    Table encode = new Table("Encode, µs");
    Table allocation = new Table("Allocated by decoding, KB");
    List<RunResult> results = new ArrayList<>();
    // One document at a time, so that the figures that are compared are close in time.
    for (Workload workload :
        quick
            ? List.of(Workload.DEPLOYMENT, Workload.CUSTOM_RESOURCE)
            : List.of(Workload.values())) {
      ChainedOptionsBuilder options =
          options(CodecBenchmark.class, workload.name(), quick)
              .addProfiler(GCProfiler.class)
              .param("workload", workload.name());
      results.addAll(new Runner(options.build()).run());
      if (!quick) {
        // A second turn for the two that the ratio compares, in case one met a slow spell.
        ChainedOptionsBuilder again =
            options(CodecBenchmark.class, workload.name() + "-again", false)
                .addProfiler(GCProfiler.class)
                .param("workload", workload.name())
                .param("library", Library.KINDSMITH.name(), Library.FABRIC8.name());
        results.addAll(new Runner(again.build()).run());
      }
    }
    for (RunResult result : results) {
      String library = Library.valueOf(result.getParams().getParam("library")).label;
      String workload = Workload.valueOf(result.getParams().getParam("workload")).label;
      boolean decoding = result.getParams().getBenchmark().endsWith("decode");
      (decoding ? decode : encode).put(workload, library, fastest(result));
      if (decoding) {
        double bytes =
            Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore();
        allocation.put(workload, library, bytes / 1e3);
      }
    }
    decode.printSpeeds(Library.FABRIC8.label);
    encode.printSpeeds(Library.FABRIC8.label);
    allocation.printCosts(Library.FABRIC8.label);
  }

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
