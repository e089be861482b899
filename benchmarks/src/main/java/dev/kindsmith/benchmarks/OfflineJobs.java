package dev.kindsmith.benchmarks;

import static dev.kindsmith.benchmarks.Growth.require;
import static dev.kindsmith.benchmarks.Growth.time;

import dev.kindsmith.CrdChanges;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.tests.support.Folders;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The jobs of {@link Growth} that need no cluster. Their JSON is written with single quotes. */
final class OfflineJobs {
  private OfflineJobs() {}

  static double validation(int size) throws Exception {
    String template =
        """
        {'metadata': {'name': 'a'}, 'spec': {'selector': {'matchLabels': {'a': 'b'}}, 'template': {
          'metadata': {'labels': {'a': 'b'}}, 'spec': {'volumes': [%s],
          'containers': [{'name': 'a', 'image': 'a:1', 'volumeMounts': [%s], 'env': [%s]}]}}}}
        """
            .formatted(
                repeated("{'name': 'v#', 'emptyDir': {}}", size),
                repeated("{'name': 'v#', 'mountPath': '/#'}", size),
                repeated("{'name': 'E#', 'value': '#'}", size));
    Deployment before = K8sJson.read(json(template), Deployment.class);
    Deployment after = K8sJson.read(json(template.replace("a:1", "a:2")), Deployment.class);
    return time(() -> require(Validation.checkUpdate(before, after).isValid()));
  }

  static double mutation(int size) throws Exception {
    Webhook reversing =
        Webhook.mutating(
            Stock.class,
            stock -> {
              List<StockItem> items = new ArrayList<>(stock.items());
              Collections.reverse(items);
              return stock.toBuilder().items(items).build();
            });
    byte[] review =
        json(
            """
            {'apiVersion': 'admission.k8s.io/v1', 'kind': 'AdmissionReview', 'request': {'uid': 'u',
              'operation': 'CREATE', 'kind': {'group': 'benchmarks.example.com', 'version': 'v2', 'kind': 'Stock'},
              'object': %s}}
            """
                .formatted(stock("{'name': 'i#', 'count': #, 'unknown': #}", size)));
    return time(
        () ->
            require(
                new String(reversing.handle(review), StandardCharsets.UTF_8)
                    .contains("JSONPatch")));
  }

  /** The old version counts in dozens, so the annotation has to remember each exact count. */
  static double conversion(int size) throws Exception {
    Versions<Stock> versions =
        Versions.hub(Stock.class)
            .spoke(
                OldStock.class,
                (old, copy) ->
                    copy.toBuilder()
                        .items(
                            copy.items().stream()
                                .map(item -> item.toBuilder().count(item.count() * 12).build())
                                .toList())
                        .build(),
                (stock, copy) ->
                    copy.toBuilder()
                        .items(
                            copy.items().stream()
                                .map(item -> item.toBuilder().count(item.count() / 12).build())
                                .toList())
                        .build());
    // Only every fifth count is inexact, or the largest annotation would pass a server's limit.
    String items =
        repeated(
            "{'name': 'a#', 'count': 13}, {'name': 'b#', 'count': 0}, {'name': 'c#', 'count': 0},"
                + " {'name': 'd#', 'count': 0}, {'name': 'e#', 'count': 0}",
            Math.max(1, size / 5));
    OldStock old =
        versions.convert(K8sJson.read(json(stock(items, 1)), Stock.class), OldStock.class);
    OldStock edited =
        old.toBuilder()
            .items(old.items().stream().map(item -> item.toBuilder().count(2).build()).toList())
            .build();
    return time(() -> require(versions.convert(edited, Stock.class).items().get(0).count() == 24));
  }

  static double crdChanges(int size) throws Exception {
    String crd =
        """
        {'apiVersion': 'apiextensions.k8s.io/v1', 'kind': 'CustomResourceDefinition', 'metadata': {'name': 'as.example.com'},
         'spec': {'group': 'example.com', 'scope': 'Namespaced', 'names': {'kind': 'A', 'plural': 'as'}, 'versions': [
           {'name': 'v1', 'served': true, 'storage': true, 'schema': {'openAPIV3Schema': {'type': 'object', 'properties': {%s}}}}]}}
        """
            .formatted(repeated("'f#': {'type': 'string'}", size));
    Path folder = Processes.emptyFolder("growth");
    Path before = Files.write(folder.resolve("before.json"), json(crd));
    Path after = Files.write(folder.resolve("after.json"), json(crd.replace("string", "integer")));
    return time(() -> require(CrdChanges.between(before, after).breaking().size() == size));
  }

  static double writing(int size) throws Exception {
    List<ConfigMapArgs> maps =
        IntStream.range(0, size)
            .mapToObj(i -> ConfigMapArgs.builder().editMetadata(meta -> meta.name("m" + i)).build())
            .toList();
    Path folder = Processes.emptyFolder("growth");
    double millis = time(() -> Manifests.writeTo(folder, maps));
    Folders.delete(folder);
    return millis;
  }

  static double building(int size) throws Exception {
    return time(
        () -> {
          Stock.Builder stock = Stock.builder();
          for (int i = 0; i < size; i++) {
            stock.addTags("t" + i).putItems("i" + i, item -> item.count(1));
          }
          require(stock.build().tags().size() == size);
        });
  }

  private static String stock(String item, int count) {
    return "{'apiVersion': 'benchmarks.example.com/v2', 'kind': 'Stock', 'metadata': {'name': 'a'}, 'items': [%s]}"
        .formatted(repeated(item, count));
  }

  /** Copies of the text with commas between them, each with its number in place of a hash sign. */
  private static String repeated(String text, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", "" + i))
        .collect(Collectors.joining(", "));
  }

  private static byte[] json(String text) {
    return text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
  }
}
