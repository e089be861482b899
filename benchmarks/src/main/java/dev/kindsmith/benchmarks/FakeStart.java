package dev.kindsmith.benchmarks;

import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The wall time from nothing to the answer to a first create: a fake, and a real control plane. */
public final class FakeStart {
  private static final String REAL = "etcd and kube-apiserver";
  private static final String PATH = "/api/v1/namespaces/default/configmaps";
  private static final String BODY = "{\"metadata\":{\"name\":\"first\"},\"data\":{\"k\":\"v\"}}";

  private FakeStart() {}

  static void report(boolean quick) throws IOException, InterruptedException {
    boolean hasServer = System.getenv("KUBEBUILDER_ASSETS") != null;
    List<String> jars =
        List.of(
            "dev.kindsmith",
            "com.fasterxml.jackson",
            "org.apache.httpcomponents.core5",
            "org.assertj",
            "org.junit",
            "org.opentest4j");
    List<String> rows = List.of("first, with its JVM's start", "second in that JVM");
    Table table = new Table("To the first answer, ms");
    for (int run = 0; run < (quick ? 1 : 7); run++) {
      double[] fake = Processes.run(List.of(), jars, FakeStart.class, List.of("fake"));
      double real =
          hasServer
              ? Processes.run(List.of(), jars, FakeStart.class, List.of("real"))[0]
              : Double.NaN;
      for (int i = 0; i < rows.size(); i++) {
        table.put(rows.get(i), Library.KINDSMITH.label, fake[i]);
        table.put(rows.get(i), REAL, real);
      }
    }
    table.printCosts(REAL);
  }

  /** Prints the milliseconds of a real server; or of a first fake and of a second. */
  public static void main(String[] arguments) throws IOException {
    if (arguments[0].equals("real")) {
      long start = System.nanoTime();
      Cluster.get().send("POST", PATH, BODY).ok();
      System.out.println((System.nanoTime() - start) / 1e6);
      return;
    }
    timeAFake();
    long firstAnswer = System.currentTimeMillis();
    double second = timeAFake();
    long first = firstAnswer - ManagementFactory.getRuntimeMXBean().getStartTime();
    System.out.println(first + " " + second);
  }

  private static double timeAFake() throws IOException {
    long start = System.nanoTime();
    try (FakeCluster cluster = FakeCluster.start(Kinds.ALL)) {
      HttpURLConnection request =
          (HttpURLConnection)
              URI.create(cluster.url() + PATH).toURL().openConnection(Proxy.NO_PROXY);
      request.setRequestProperty("Content-Type", "application/json");
      request.setDoOutput(true);
      request.getOutputStream().write(BODY.getBytes(StandardCharsets.UTF_8));
      // This throws unless the create succeeded.
      request.getInputStream().readAllBytes();
      return (System.nanoTime() - start) / 1e6;
    }
  }
}
