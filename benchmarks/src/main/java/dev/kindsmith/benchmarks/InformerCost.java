package dev.kindsmith.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.tests.support.Cluster;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A client's CPU time for an informer's first sync and then an update of each pod, on a real
 * server. The clients sync in turn, and then all watch the same updates.
 */
final class InformerCost {
  private static final String MERGE_PATCH = "application/merge-patch+json";
  private static final String UPDATE = "{\"metadata\":{\"annotations\":{\"checked\":\"true\"}}}";
  private static final List<String> ROWS =
      List.of("First sync", "Updates", "Both", "Both, with the JVM's and the client's start");

  private static final List<String> JARS =
      List.of(
          "dev.kindsmith.kindsmith-common",
          "dev.kindsmith.kindsmith-fabric8",
          "dev.kindsmith.kindsmith-kubernetes",
          "dev.kindsmith.kindsmith-runtime",
          "com.fasterxml.jackson.core",
          "io.fabric8",
          "io.netty",
          "io.vertx",
          "org.slf4j",
          "org.snakeyaml",
          "tools.jackson");

  private final Cluster cluster = Cluster.get();
  private final String namespace = cluster.newNamespace();
  private final String pods = "/api/v1/namespaces/" + namespace + "/pods";
  private final List<Process> started = new ArrayList<>();

  private InformerCost() {}

  static void report(boolean quick) throws IOException {
    if (System.getenv("KUBEBUILDER_ASSETS") == null) {
      System.out.printf("%nThe informer is left out: it needs KUBEBUILDER_ASSETS.%n");
      return;
    }
    InformerCost run = new InformerCost();
    try {
      run.measure(quick ? 10 : 5000, quick ? 1 : 3);
    } finally {
      run.started.forEach(Process::destroyForcibly);
    }
  }

  private void measure(int count, int rounds) throws IOException {
    SampleCluster samples = new SampleCluster(count);
    ObjectMapper mapper = new ObjectMapper();
    List<ObjectNode> seeded =
        IntStream.range(0, count)
            .<ObjectNode>mapToObj(i -> mapper.valueToTree(samples.pod(i)))
            .toList();
    List<String> paths = seeded.parallelStream().map(this::create).toList();
    List<Client> ours = new ArrayList<>();
    List<Client> theirs = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      ours.add(sync(Library.KINDSMITH, count));
      theirs.add(sync(Library.FABRIC8, count));
    }
    paths.parallelStream().forEach(pod -> cluster.send("PATCH", pod, MERGE_PATCH, UPDATE).ok());
    Pairs pairs = new Pairs();
    for (int round = 0; round < rounds; round++) {
      pairs.add(
          ROWS,
          Processes.numbers(ours.get(round).nextLine()),
          Processes.numbers(theirs.get(round).nextLine()));
    }
    pairs.print("An informer of " + count + " pods, CPU s", Library.FABRIC8.label);
  }

  /** Creates the pod and sets its status, as a controller and a kubelet would. Gives its path. */
  private String create(ObjectNode pod) {
    String status = "{\"status\":" + pod.remove("status") + "}";
    // The server sets most of these, and would delete a pod whose owner it cannot find.
    pod.withObjectProperty("metadata")
        .remove(List.of("namespace", "uid", "resourceVersion", "managedFields", "ownerReferences"));
    cluster.send("POST", pods + "?fieldManager=kube-controller-manager", pod.toString()).ok();
    String path = pods + "/" + pod.at("/metadata/name").asText();
    cluster.send("PATCH", path + "/status?fieldManager=kubelet", MERGE_PATCH, status).ok();
    return path;
  }

  /** Starts a client, and waits until it has every pod. */
  private Client sync(Library library, int count) throws IOException {
    Path log = Processes.TARGET.resolve("informer-" + started.size() + ".log");
    Process process =
        Processes.java(
                List.of("-Dkubernetes.disable.autoConfig=true"),
                Processes.classPath(Processes.TARGET, JARS),
                InformerClient.class.getName(),
                List.of(library.name(), cluster.kubeconfig().toString(), namespace, "" + count))
            .redirectError(log.toFile())
            .start();
    started.add(process);
    Client client = new Client(process.inputReader(StandardCharsets.UTF_8), log);
    client.nextLine();
    return client;
  }

  private record Client(BufferedReader output, Path log) {
    String nextLine() throws IOException {
      String line = output.readLine();
      if (line == null) {
        throw new IllegalStateException("An informer failed:\n" + Files.readString(log));
      }
      return line;
    }
  }
}
