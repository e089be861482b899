package dev.kindsmith.example.operator;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import java.io.File;

/** Runs the operator on the cluster of a kubeconfig file, until the process is ended. */
public final class Main {
  private Main() {}

  /** Takes the path of the kubeconfig. */
  public static void main(String[] args) throws InterruptedException {
    if (args.length != 1) {
      System.err.println("Give the path of a kubeconfig as the only argument.");
      System.exit(2);
    }
    Config config = Config.fromKubeconfig(new File(args[0]));
    Operator operator = start(new KubernetesClientBuilder().withConfig(config));
    Runtime.getRuntime().addShutdownHook(new Thread(operator::stop));
    Thread.currentThread().join();
  }

  /**
   * Starts to reconcile the Databases of all namespaces. Stopping the operator closes the client.
   */
  public static Operator start(KubernetesClientBuilder builder) {
    KubernetesClient client = builder.build();
    Operator operator = new Operator(options -> options.withKubernetesClient(client));
    operator.register(new DatabaseReconciler());
    operator.start();
    return operator;
  }
}
