package dev.kindsmith.benchmarks;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The heap that a decoded pod list keeps alive. */
public final class RetainedHeap {
  private RetainedHeap() {}

  static void report(boolean quick) throws IOException, InterruptedException {
    Table table = new Table("Retained, KB a pod");
    for (int pods : quick ? List.of(500) : List.of(500, 5000)) {
      Workload workload = pods == 500 ? Workload.PODS_500 : Workload.PODS_5000;
      Path file = Files.write(Processes.TARGET.resolve("pods.json"), workload.json());
      for (Library library :
          List.of(
              Library.KINDSMITH, Library.KINDSMITH_SHARING, Library.FABRIC8, Library.OFFICIAL)) {
        double bytes =
            Processes.run(
                List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB", "-Xmx2g"),
                library.jarPrefixes(),
                RetainedHeap.class,
                List.of(library.name(), file.toString()))[0];
        table.put(workload.label, library.label, bytes / pods / 1e3);
      }
    }
    table.printCosts(Library.FABRIC8.label);
  }

  /** Prints the bytes that one library holds for one file. */
  public static void main(String[] arguments) throws IOException {
    Library library = Library.valueOf(arguments[0]);
    byte[] json = Files.readAllBytes(Path.of(arguments[1]));
    // A first read loads classes and fills caches, which belong to no list.
    Codec codec = library.codec();
    codec.decode(Workload.PODS_500, json);
    if (library == Library.KINDSMITH_SHARING) {
      codec = library.codec();
    }
    long before = used();
    Object held = codec.decode(Workload.PODS_500, json);
    try {
      System.out.println(used() - before);
    } finally {
      Reference.reachabilityFence(List.of(held, codec, json));
    }
  }

  private static long used() {
    System.gc();
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
