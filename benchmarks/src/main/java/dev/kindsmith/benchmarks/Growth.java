package dev.kindsmith.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How the time of a job grows when its input is ten times as large. */
final class Growth {
  private static final int ROUNDS = 3;

  /** Prepares an input of a size, and gives the wall time in milliseconds of the work on it. */
  interface Job {
    double millis(int size) throws Exception;
  }

  /** The part of a job that is timed. */
  interface Work {
    void run() throws Exception;
  }

  private Growth() {}

  static void report(boolean quick) throws Exception {
    Map<String, Job> jobs = new LinkedHashMap<>();
    jobs.put(
        "The fake: 300 finalizers go, in a terminating namespace of N objects",
        FakeJobs::finalizers);
    jobs.put("The fake: N objects are listed in pages of 50", FakeJobs::paging);
    jobs.put("The fake: N Services are seeded, and get addresses", FakeJobs::services);
    jobs.put(
        "An update of a Deployment with N volumes and variables is checked",
        OfflineJobs::validation);
    jobs.put("A mutating webhook reverses N items with unknown fields", OfflineJobs::mutation);
    jobs.put(
        "N items are converted, and edits contradict what was remembered", OfflineJobs::conversion);
    jobs.put("Two CRDs with N fields are compared", OfflineJobs::crdChanges);
    jobs.put("N objects are written to a folder", OfflineJobs::writing);
    jobs.put("N values are added to a set, and N items put by key", OfflineJobs::building);
    int usual = quick ? 2 : 1000;
    String larger = "N = " + 10 * usual;
    System.out.printf(
        "%n| Growth, ms | N = %d | %s | Ratio |%n|---|---:|---:|---:|%n", usual, larger);
    for (Map.Entry<String, Job> job : jobs.entrySet()) {
      // The larger size goes first, so that it also warms up the smaller.
      double large = fastest(job.getValue(), 10 * usual, quick ? 1 : ROUNDS);
      double small = fastest(job.getValue(), usual, quick ? 1 : ROUNDS);
      List<String> cells =
          List.of(
              job.getKey(),
              Table.format(small, ""),
              Table.format(large, ""),
              Table.format(large / small, ""));
      System.out.println("| " + String.join(" | ", cells) + " |");
    }
  }

  private static double fastest(Job job, int size, int rounds) throws Exception {
    double fastest = Double.POSITIVE_INFINITY;
    for (int round = 0; round < rounds; round++) {
      fastest = Math.min(fastest, job.millis(size));
    }
    return fastest;
  }

  static double time(Work work) throws Exception {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  /** A time counts only if the work gave the right result. */
  static void require(boolean isRight) {
    if (!isRight) {
      throw new IllegalStateException("A job gave a wrong result.");
    }
  }
}
