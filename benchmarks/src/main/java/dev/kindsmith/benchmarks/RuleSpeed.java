package dev.kindsmith.benchmarks;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.tests.support.Cluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A warm check of a valid object beside a server's dry run: HTTPRoutes with their rules, and a
 * Deployment.
 */
final class RuleSpeed {
  private static final String SERVER = "dry run on loopback";
  private static final String DRY_RUN =
      "/apis/gateway.networking.k8s.io/v1/namespaces/default/httproutes?dryRun=All";

  private static final String DEPLOYMENT =
      """
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop, labels: {app: shop, tier: web}}
      spec:
        replicas: 3
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop, tier: web}}
          spec:
            serviceAccountName: shop
            securityContext: {runAsNonRoot: true, runAsUser: 1000}
            volumes: [{name: config, configMap: {name: shop}}]
            containers:
            - name: app
              image: registry.example.com/shop:1.4.0
              ports: [{name: http, containerPort: 8080}]
              env:
              - {name: MODE, value: fast}
              - {name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}
              resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: 500m, memory: 256Mi}}
              volumeMounts: [{name: config, mountPath: /etc/shop}]
              readinessProbe: {httpGet: {path: /ready, port: http}}
              livenessProbe: {httpGet: {path: /live, port: http}}
      """;

  private RuleSpeed() {}

  static void report(boolean quick) throws Exception {
    if (System.getenv("KUBEBUILDER_ASSETS") == null || !ImportedRoutes.isAvailable()) {
      System.out.println("\nThe section rules needs KUBEBUILDER_ASSETS and ../shared/data.");
      return;
    }
    Cluster cluster = Cluster.get();
    cluster.install(Files.readString(ImportedRoutes.GATEWAY_API.resolve(ImportedRoutes.CRD)));
    Table table = new Table("Checking an HTTPRoute, µs");
    ImportedRoutes.compile();
    for (String sample : List.of("basic-http", "httproute-all-fields-set")) {
      Path file = ImportedRoutes.GATEWAY_API.resolve("samples/httproute-" + sample + ".yaml");
      K8sObject route =
          K8sObjects.editMetadata(
              Manifests.reader(ImportedRoutes.kinds()).read(file).get(0),
              meta -> meta.namespace("default"));
      compare(table, sample, route, DRY_RUN, quick);
    }
    table.printCosts(SERVER);
  }

  static void reportBuiltIn(boolean quick) {
    if (System.getenv("KUBEBUILDER_ASSETS") == null) {
      System.out.println("\nThe section builtin needs KUBEBUILDER_ASSETS.");
      return;
    }
    Table table = new Table("Checking a Deployment, µs");
    K8sObject deployment =
        Manifests.reader(KindRegistry.of(Deployment.class)).parse(DEPLOYMENT).get(0);
    compare(
        table,
        "a web server",
        deployment,
        "/apis/apps/v1/namespaces/default/deployments?dryRun=All",
        quick);
    table.printCosts(SERVER);
  }

  private static void compare(
      Table table, String sample, K8sObject object, String url, boolean quick) {
    String json = K8sJson.writeString(object);
    // The two take turns, and the first turns only warm them up.
    for (int turn = quick ? 0 : -10; turn < (quick ? 1 : 21); turn++) {
      double ours = micros(2000, () -> requireFullyValid(Validation.check(object)));
      double server = micros(40, () -> Cluster.get().send("POST", url, json).ok());
      if (turn >= 0) {
        table.put(sample, Library.KINDSMITH.label, ours);
        table.put(sample, SERVER, server);
      }
    }
  }

  private static void requireFullyValid(Validation result) {
    if (!result.isValid()) {
      throw new IllegalStateException(result.toString());
    }
  }

  private static double micros(int count, Runnable task) {
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      task.run();
    }
    return (System.nanoTime() - start) / 1e3 / count;
  }
}
