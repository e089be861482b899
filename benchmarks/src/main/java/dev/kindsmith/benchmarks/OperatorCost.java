package dev.kindsmith.benchmarks;

import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One operator written twice, on a real server: on Kindsmith, and on fabric8's model with the SDK's
 * own dependents. Both are in {@code benchmarks/operator}, because the SDK needs fabric8 7.
 */
final class OperatorCost {
  private static final Path TARGET = Path.of("benchmarks/operator/target");
  private static final String CRD =
      "classes/META-INF/kindsmith/crds/shops.benchmarks.example.com.yaml";
  private static final String MAIN = "dev.kindsmith.benchmarks.operator.MeasuredOperator";
  private static final List<String> ROWS =
      List.of(
          "CPU s to converge",
          "CPU s for the first resync with no change",
          "CPU s for a later resync",
          "Retained heap, MB",
          "Writes to converge",
          "Writes in all resyncs");

  private static final String SHOP =
      """
      {"apiVersion": "benchmarks.example.com/v1", "kind": "Shop", "metadata": {"name": "shop-%d"},
       "spec": {"image": "registry.example.com/shop:1.4.0", "replicas": 2, "currency": "EUR"}}
      """;
  private static final String SECRET =
      "{\"metadata\": {\"name\": \"other-%d\"}, \"data\": {\"token\": \"%s\"}}";

  /** This server has no controllers, which would spend the machine on ReplicaSets. */
  private final Cluster cluster = Cluster.forWebhooks();

  private final String unrelated = cluster.newNamespace();

  private final int resyncs;

  private OperatorCost(int resyncs) {
    this.resyncs = resyncs;
  }

  static void report(boolean quick) throws Exception {
    if (System.getenv("KUBEBUILDER_ASSETS") == null) {
      System.out.printf("%nThe operator is left out: it needs KUBEBUILDER_ASSETS.%n");
      return;
    }
    new OperatorCost(quick ? 1 : 10)
        .measure(quick ? 2 : 1000, quick ? 1 : Integer.getInteger("rounds", 3));
  }

  private void measure(int primaries, int rounds) throws Exception {
    cluster.install(Files.readString(TARGET.resolve(CRD)));
    IntStream.range(0, 5 * primaries).parallel().forEach(this::createUnrelatedSecret);
    Pairs.inTurns(rounds, ROWS, () -> run("kindsmith", primaries), () -> run("fabric8", primaries))
        .print("An operator with " + primaries + " primaries", Library.FABRIC8.label);
  }

  private void createUnrelatedSecret(int number) {
    byte[] token = new byte[1024];
    new Random(number).nextBytes(token);
    String secret = SECRET.formatted(number, Base64.getEncoder().encodeToString(token));
    cluster.send("POST", "/api/v1/namespaces/" + unrelated + "/secrets", secret).ok();
  }

  /** Each run has primaries of its own, and also watches the namespace of the unrelated Secrets. */
  private double[] run(String side, int primaries) throws IOException, InterruptedException {
    String namespace = cluster.newNamespace();
    String shops = "/apis/benchmarks.example.com/v1/namespaces/" + namespace + "/shops";
    IntStream.range(0, primaries)
        .parallel()
        .forEach(number -> cluster.send("POST", shops, SHOP.formatted(number)).ok());
    return Processes.numbers(
        Processes.output(
            Processes.java(
                List.of("-Dkubernetes.disable.autoConfig=true"),
                Processes.classPath(TARGET, List.of("")),
                MAIN,
                List.of(
                    side,
                    cluster.kubeconfig().toString(),
                    "" + primaries,
                    namespace,
                    unrelated,
                    "" + resyncs))));
  }
}
