package dev.kindsmith.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Times jobs that take turns in one JVM, so that a machine's drift meets them all alike. Each ratio
 * is taken within one round, and the rounds give its median and its spread.
 */
final class Turns {
  private static final long TURN_NANOS = 15_000_000;

  private final Map<String, Callable<?>> jobs = new LinkedHashMap<>();
  private final Map<String, List<Double>> micros = new HashMap<>();

  /** On a busy machine, only this thread's CPU time means anything. It leaves the collector out. */
  private final LongSupplier clock =
      Boolean.getBoolean("busy")
          ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime
          : System::nanoTime;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping a job's work.
  private volatile @Nullable Object result;

  void add(String name, Callable<?> job) {
    jobs.put(name, job);
  }

  /** Runs as many rounds again beforehand, to warm up. */
  void run(int rounds) throws Exception {
    List<String> order = new ArrayList<>(jobs.keySet());
    for (int round = -rounds; round < rounds; round++) {
      // Whoever goes second finds the input in the cache, so the order alternates.
      Collections.reverse(order);
      for (String name : order) {
        double time = turn(Objects.requireNonNull(jobs.get(name)));
        if (round >= 0) {
          micros.computeIfAbsent(name, unused -> new ArrayList<>()).add(time);
        }
      }
    }
  }

  private double turn(Callable<?> job) throws Exception {
    long start = clock.getAsLong();
    long elapsed;
    int calls = 0;
    do {
      // Reading the clock after each call would weigh on the smallest documents.
      for (int batch = calls + 1; batch > 0; batch--, calls++) {
        result = job.call();
      }
      elapsed = clock.getAsLong() - start;
    } while (elapsed < TURN_NANOS / 2);
    return elapsed / 1e3 / calls;
  }

  /**
   * A row of Markdown: both medians in µs, and how many times faster the first job is, with its
   * quartiles.
   */
  String row(String label, String ours, String theirs) {
    List<Double> first = Objects.requireNonNull(micros.get(ours));
    List<Double> second = Objects.requireNonNull(micros.get(theirs));
    List<Double> ratios =
        IntStream.range(0, first.size()).mapToObj(i -> second.get(i) / first.get(i)).toList();
    return "| %s | %s | %s | %s | %s to %s |"
        .formatted(
            label,
            quartile(first, 2),
            quartile(second, 2),
            quartile(ratios, 2),
            quartile(ratios, 1),
            quartile(ratios, 3));
  }

  private static String quartile(List<Double> samples, int which) {
    return Table.format(samples.stream().sorted().toList().get(samples.size() * which / 4), "");
  }
}
