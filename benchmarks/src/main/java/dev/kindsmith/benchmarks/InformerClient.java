package dev.kindsmith.benchmarks;

import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.core.v1.Pod;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import java.io.File;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One informer of pods in a JVM of its own, for {@link InformerCost}. */
public final class InformerClient implements ResourceEventHandler<Object> {
  private final CountDownLatch added;
  private final CountDownLatch updated;

  private InformerClient(int count) {
    this.added = new CountDownLatch(count);
    this.updated = new CountDownLatch(count);
  }

  /**
   * Takes a {@link Library}, a kubeconfig, a namespace and its number of pods. Prints a line once
   * its handler has heard of them all, and its CPU seconds after as many updates: for the sync, for
   * the updates, for both, and for the whole process.
   */
  public static void main(String[] arguments) throws InterruptedException {
    Config config = Config.fromKubeconfig(new File(arguments[1]));
    String namespace = arguments[2];
    InformerClient handler = new InformerClient(Integer.parseInt(arguments[3]));
    try (KubernetesClient client = new KubernetesClientBuilder().withConfig(config).build()) {
      double start = Processes.cpuSeconds();
      if (Library.valueOf(arguments[0]) == Library.KINDSMITH) {
        Resources.of(client, Pod.class)
            .inNamespace(namespace)
            .informer()
            .addHandler(handler)
            .start();
      } else {
        client.pods().inNamespace(namespace).inform(handler);
      }
      double synced = cpuSecondsAfter(handler.added);
      System.out.println("synced");
      double end = cpuSecondsAfter(handler.updated);
      System.out.println((synced - start) + " " + (end - synced) + " " + (end - start) + " " + end);
    }
  }

  private static double cpuSecondsAfter(CountDownLatch events) throws InterruptedException {
    if (!events.await(20, TimeUnit.MINUTES)) {
      throw new IllegalStateException(events.getCount() + " events never came.");
    }
    return Processes.cpuSeconds();
  }

  @Override
  public void onAdd(Object pod) {
    added.countDown();
  }

  @Override
  public void onUpdate(Object before, Object after) {
    updated.countDown();
  }

  @Override
  public void onDelete(Object pod, boolean isFinalStateUnknown) {}
}
