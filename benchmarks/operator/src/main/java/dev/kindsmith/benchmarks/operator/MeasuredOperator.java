package dev.kindsmith.benchmarks.operator;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.processing.Controller;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Runs one of the two operators until it has converged, and then through some resyncs. */
public final class MeasuredOperator {
  private MeasuredOperator() {}

  /**
   * Takes {@code kindsmith} or {@code fabric8}, a kubeconfig, the number of primaries, their
   * namespace, another to watch, and the number of resyncs. Prints the CPU seconds to converge, of
   * the first resync and of one in the later half; the megabytes that the operator holds; and its
   * writes to converge and in all resyncs.
   */
  public static void main(String[] arguments) throws InterruptedException {
    int primaries = Integer.parseInt(arguments[2]);
    Progress progress = new Progress();
    Reconciler<?> reconciler =
        arguments[0].equals("kindsmith")
            ? new KindsmithShops(progress)
            : new Fabric8Shops(progress);
    KubernetesClient client =
        new KubernetesClientBuilder()
            .withConfig(Config.fromKubeconfig(new File(arguments[1])))
            .withHttpClientBuilderConsumer(
                http -> http.addOrReplaceInterceptor("progress", progress))
            .build();
    double heapBefore = usedMegabytes();

    double start = cpuSeconds();
    Operator operator = new Operator(options -> options.withKubernetesClient(client));
    Controller<?> controller =
        (Controller<?>)
            operator.register(
                reconciler, options -> options.settingNamespaces(arguments[3], arguments[4]));
    operator.start();
    int firstWrites = progress.awaitWrites(primaries);
    double converged = cpuSeconds();

    int laterWrites = 0;
    double heap = 0;
    double[] resyncs = new double[Integer.parseInt(arguments[5])];
    for (int round = 0; round < resyncs.length; round++) {
      double before = cpuSeconds();
      for (int number = 0; number < primaries; number++) {
        controller
            .getEventProcessor()
            .handleEvent(new Event(new ResourceID("shop-" + number, arguments[3])));
      }
      laterWrites += progress.awaitWrites(primaries);
      resyncs[round] = cpuSeconds() - before;
      if (round == 0) {
        heap = usedMegabytes() - heapBefore;
      }
    }
    double warm = Arrays.stream(resyncs).skip(resyncs.length / 2).average().orElseThrow();

    operator.stop();
    System.out.printf(
        "%s %s %s %s %s %s%n", converged - start, resyncs[0], warm, heap, firstWrites, laterWrites);
  }

  private static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  private static double usedMegabytes() {
    System.gc();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
  }
}
