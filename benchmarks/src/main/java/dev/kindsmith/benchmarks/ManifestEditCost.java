package dev.kindsmith.benchmarks;

import dev.kindsmith.K8sObjects;
import dev.kindsmith.ManifestEdit;
import dev.kindsmith.Manifests;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.tests.support.Folders;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The CPU time of editing every Deployment in a folder, beside that of reading its documents. */
final class ManifestEditCost {
  private static final Manifests.Reader READER = Manifests.reader(Kinds.ALL);
  private static final String DOCUMENTS = "documents";
  private static final String DEPLOYMENT =
      """
      # The shop's front end.
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web-%d
        labels: &labels {app: web, tier: front}
      spec:
        replicas: 3 # one for each zone
        selector:
          matchLabels: *labels
        template:
          metadata:
            labels: *labels
          spec:
            containers:
              - name: app
                image: shop:1
                args: [--port, '8080']
                env:
                  - name: LOG
                    value: warn
                ports:
                  - containerPort: 8080
                resources:
                  limits: {cpu: 500m, memory: 512Mi}
      """;

  private ManifestEditCost() {}

  static void report(boolean quick) throws IOException {
    Table table = new Table("Editing Deployments, CPU ms");
    for (int count : quick ? List.of(10) : List.of(1000, 10_000)) {
      List<String> texts = IntStream.range(0, count).mapToObj(DEPLOYMENT::formatted).toList();
      String list =
          texts.stream()
              .map(text -> "-\n" + text.indent(2))
              .collect(Collectors.joining("", "apiVersion: v1\nkind: List\nitems:\n", ""));
      int warmUps = !quick && count == 1000 ? 10 : 0;
      measure(table, count + " files", texts, warmUps, quick ? 1 : 5);
      measure(table, count + " items of one List", List.of(list), warmUps, quick ? 1 : 5);
    }
    table.printCosts(DOCUMENTS);
  }

  private static void measure(Table table, String row, List<String> files, int warmUps, int rounds)
      throws IOException {
    Path folder = Files.createTempDirectory("manifests");
    for (int i = 0; i < files.size(); i++) {
      Files.writeString(folder.resolve(i + ".yaml"), files.get(i));
    }
    for (int round = -warmUps; round < rounds; round++) {
      String image = "shop:v" + round;
      double start = cpuMillis();
      long problems =
          READER.documents(folder).stream().mapToLong(document -> document.problems().size()).sum();
      double read = cpuMillis();
      ManifestEdit edit =
          READER.edit(
              folder,
              object ->
                  K8sObjects.replaceAll(
                      object, Container.class, c -> c.toBuilder().image(image).build()));
      double edited = cpuMillis();
      String diff = edit.diff();
      double diffed = cpuMillis();
      edit.save();
      double saved = cpuMillis();
      if (problems > 0 || !diff.contains(image)) {
        throw new IllegalStateException("The samples were not edited.");
      }
      if (round >= 0) {
        table.put(row, DOCUMENTS, read - start);
        table.put(row, Library.KINDSMITH.label, edited - read);
        table.put(row, "then diff()", diffed - edited);
        table.put(row, "then save()", saved - diffed);
      }
    }
    Folders.delete(folder);
  }

  private static double cpuMillis() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
  }
}
