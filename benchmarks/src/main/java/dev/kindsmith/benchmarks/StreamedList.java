package dev.kindsmith.benchmarks;

import dev.kindsmith.K8sJson;
import dev.kindsmith.kubernetes.core.v1.Pod;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** Passes a list that is far larger than the heap through {@code K8sJson.readEach}. */
public final class StreamedList {
  private StreamedList() {}

  static void report(boolean quick) throws IOException, InterruptedException {
    int pods = quick ? 500 : 50_000;
    Path file = Processes.TARGET.resolve("stream.json");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      SampleCluster cluster = new SampleCluster(pods);
      for (int index = 0; index < pods; index++) {
        out.write(
            (index == 0 ? "{\"kind\":\"PodList\",\"items\":[" : ",")
                .getBytes(StandardCharsets.UTF_8));
        K8sJson.write(cluster.pod(index), out);
      }
      out.write("]}".getBytes(StandardCharsets.UTF_8));
    }
    double[] result =
        Processes.run(
            List.of("-Xmx64m"),
            Library.KINDSMITH.jarPrefixes(),
            StreamedList.class,
            List.of(file.toString()));
    System.out.printf(
        Locale.ROOT,
        "%n%,.0f pods (%,d MB) passed through a 64 MB heap in %.1f s of CPU.%n",
        result[0],
        Files.size(file) / 1_000_000,
        result[1]);
    Files.delete(file);
  }

  /** Prints the number of pods in a file, and the CPU time. */
  public static void main(String[] arguments) throws IOException {
    AtomicLong pods = new AtomicLong();
    try (InputStream json = Files.newInputStream(Path.of(arguments[0]))) {
      K8sJson.readEach(json, Pod.class, pod -> pods.incrementAndGet());
    }
    System.out.println(pods + " " + Processes.cpuSeconds());
  }
}
