package dev.kindsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Manifests;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Sends seeded mutations of valid objects to a real server as dry runs, and holds the offline
 * checks and defaults to its answers. {@code -Dkindsmith.mutations} sets the number for each
 * object, and {@code -Dkindsmith.seed} which they are.
 */
class BuiltInRulesTest {
  private static final Integer MUTATIONS = Integer.getInteger("kindsmith.mutations");

  /** Even as a dry run, a server is never given something that names another server to call. */
  private static final Pattern CALLS_OUT = Pattern.compile("APIService|.*WebhookConfiguration");

  private final Random random = new Random(Long.getLong("kindsmith.seed", 1));
  private final Mutants mutants = new Mutants();
  private final ServerComparison comparison = new ServerComparison();
  private String namespace;
  private int stored;

  @BeforeEach
  void makeNamespace() {
    namespace = Cluster.get().newNamespace();
  }

  @Test
  void objectsThatUseEveryFieldGetTheServersAnswers() throws IOException {
    List<K8sObject> objects =
        Manifests.reader(Kinds.ALL)
            .parse(Twins.resource("built-in-objects.yaml").replace("<ns>", namespace));
    for (K8sObject object : objects) {
      Cluster.get()
          .send("POST", collection(object) + "?dryRun=All", K8sJson.writeString(object))
          .ok();
    }

    compare(objects, Objects.requireNonNullElse(MUTATIONS, 8));
  }

  @Test
  void publicManifestsGetTheServersAnswers() throws IOException {
    List<K8sObject> objects = new ArrayList<>();
    try (Stream<Path> files = Files.list(SharedData.path("manifests"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".yaml")).sorted().toList()) {
        Manifests.reader(Kinds.ALL)
            .lenient()
            .documents(file)
            .forEach(document -> document.object().ifPresent(objects::add));
      }
    }
    objects.removeIf(
        object ->
            object instanceof GenericResource
                || object.kind().equals("CustomResourceDefinition")
                || CALLS_OUT.matcher(object.kind()).matches());

    compare(objects, Objects.requireNonNullElse(MUTATIONS, 2));
  }

  private void compare(List<K8sObject> objects, int count) {
    objects.forEach(
        object -> mutants.learn(Shape.ofObject(object).cursor(), Trees.copyObject(object.asMap())));
    for (K8sObject object : objects) {
      Shape shape = Shape.ofObject(object);
      Map<String, Object> tree = Trees.copyObject(new WritePipeline(shape).prune(object.asMap()));
      Meta.edit(tree).keySet().removeAll(Set.of("namespace", "uid", "resourceVersion"));
      String url = collection(object);
      String label = object.kind() + " " + Meta.text(tree, "name");
      judge(label, shape, null, tree, "POST", url);
      for (Mutants.Mutation mutation : sample(shape, tree, count)) {
        judge(label + " " + mutation, shape, null, mutation.applyTo(tree), "POST", url);
      }
      if (ServerComparison.RULED.contains(object.kind())) {
        compareUpdates(label, shape, tree, url, count / 2);
      }
    }
    System.out.println(comparison);
    assertThat(comparison.wronglyRefused).isEmpty();
    assertThat(comparison.otherDefaults).isEmpty();
    assertThat(comparison.refused).isGreaterThan(100);
    assertThat(comparison.missed).hasSizeLessThanOrEqualTo(comparison.refused / 50);
  }

  private void compareUpdates(
      String label, Shape shape, Map<String, Object> tree, String collection, int count) {
    String name = namespace + "-" + stored++;
    Meta.set(tree, "name", name);
    Meta.set(tree, "finalizers", null);
    // With no replicas the controllers have nothing to do.
    if (Trees.at(tree, "spec", "replicas") != null) {
      Trees.objectIn(tree, "spec").put("replicas", 0);
    }
    Cluster.Response created = Cluster.get().send("POST", collection, JsonText.write(tree));
    if (!created.isOk()) {
      return;
    }
    String url = collection + "/" + name;
    K8sObject before = (K8sObject) K8sJson.read(created.body(), shape.type());
    Map<String, Object> live = Trees.copyObject(before.asMap());
    Meta.edit(live).keySet().removeAll(Set.of("managedFields", "resourceVersion"));
    for (Mutants.Mutation mutation : sample(shape, live, count)) {
      Map<String, Object> changed = mutation.applyTo(live);
      if (before.kind().equals("PodDisruptionBudget")) {
        Meta.set(
            changed,
            "resourceVersion",
            Cluster.get().send("GET", url).json().at("/metadata/resourceVersion").asText());
      }
      judge("update of " + label + " " + mutation, shape, before, changed, "PUT", url);
    }
    Cluster.get().send("DELETE", url);
  }

  private List<Mutants.Mutation> sample(Shape shape, Map<String, Object> tree, int count) {
    List<Mutants.Mutation> all = mutants.of(shape.cursor(), tree);
    Collections.shuffle(all, random);
    return all.subList(0, Math.min(count, all.size()));
  }

  private void judge(
      String label,
      Shape shape,
      K8sObject before,
      Map<String, Object> tree,
      String method,
      String url) {
    String json = JsonText.write(tree);
    Cluster.Response answer;
    try {
      answer = Cluster.get().send(method, url + "?dryRun=All", json);
    } catch (UncheckedIOException dropped) {
      // A server panics on a few objects, and then closes the connection with no answer.
      System.out.println("No answer for " + label);
      return;
    }
    comparison.add(label, before, (K8sObject) K8sJson.read(json, shape.type()), answer);
  }

  private String collection(K8sObject object) {
    ResourceType<?> type = ResourceType.of(object.getClass());
    return (type.group().isEmpty() ? "/api/" : "/apis/")
        + type.apiVersion()
        + (type.isNamespaced() ? "/namespaces/" + namespace : "")
        + "/"
        + type.plural();
  }
}
