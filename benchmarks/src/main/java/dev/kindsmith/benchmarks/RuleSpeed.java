package dev.kindsmith.benchmarks;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;

/** A warm check of Gateway API's valid HTTPRoutes, rules included, beside a server's dry run. */
final class RuleSpeed {
  private static final Path GATEWAY_API = Path.of("../shared/data/crds/gateway-api");
  private static final String CRD = "crds/gateway.networking.k8s.io_httproutes.yaml";
  private static final String SERVER = "dry run on loopback";
  private static final String DRY_RUN =
      "/apis/gateway.networking.k8s.io/v1/namespaces/default/httproutes?dryRun=All";

  private RuleSpeed() {}

  static void report(boolean quick) throws Exception {
    if (System.getenv("KUBEBUILDER_ASSETS") == null || !Files.isDirectory(GATEWAY_API)) {
      System.out.println("\nThe section rules needs KUBEBUILDER_ASSETS and " + GATEWAY_API + ".");
      return;
    }
    Cluster cluster = Cluster.get();
    cluster.install(Files.readString(GATEWAY_API.resolve(CRD)));
    Table table = new Table("Checking an HTTPRoute, µs");
    try (URLClassLoader loader = importRoute()) {
      KindRegistry kinds =
          (KindRegistry) loader.loadClass("gateway.Kinds").getField("ALL").get(null);
      for (String sample : List.of("basic-http", "httproute-all-fields-set")) {
        Path file = GATEWAY_API.resolve("samples/httproute-" + sample + ".yaml");
        K8sObject route =
            K8sObjects.editMetadata(
                Manifests.reader(kinds).read(file).get(0), meta -> meta.namespace("default"));
        String json = K8sJson.writeString(route);
        // The two take turns, and the first turns only warm them up.
        for (int turn = quick ? 0 : -10; turn < (quick ? 1 : 21); turn++) {
          double ours = micros(2000, () -> requireFullyValid(Validation.check(route)));
          double server = micros(40, () -> cluster.send("POST", DRY_RUN, json).ok());
          if (turn >= 0) {
            table.put(sample, Library.KINDSMITH.label, ours);
            table.put(sample, SERVER, server);
          }
        }
      }
    }
    table.printCosts(SERVER);
  }

  /** The CRD is public data, and so is imported now and not by the build. */
  private static URLClassLoader importRoute() throws IOException {
    Path folder = Files.createDirectories(Path.of("benchmarks/target/rules"));
    Path source =
        Files.writeString(
            folder.resolve("package-info.java"),
            "@dev.kindsmith.annotation.K8sImport(\"" + CRD + "\") package gateway;");
    String classes = Files.createTempDirectory(folder, "classes").toString();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-processor",
                "dev.kindsmith.processor.KindsmithProcessor",
                "-Akindsmith.importRoot=" + GATEWAY_API,
                "-d",
                classes,
                source.toString());
    if (exit != 0) {
      throw new IllegalStateException("The import failed.");
    }
    return new URLClassLoader(new URL[] {Path.of(classes).toUri().toURL()});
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
