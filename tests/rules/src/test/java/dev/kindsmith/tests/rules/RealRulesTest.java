package dev.kindsmith.tests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.Defaults;
import dev.kindsmith.K8sJson;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.ResourceType;
import dev.kindsmith.cel.compile.Expression;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.admit.Admission;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The public CRDs that have rules: each rule compiles, and each verdict is the server's. */
class RealRulesTest {
  /** For each sample. */
  private static final int MUTATIONS = Integer.getInteger("kindsmith.mutations", 4);

  private static final List<ObjectNode> CRDS = new ArrayList<>();
  private static KindRegistry kinds;

  private final List<String> disagreements = new ArrayList<>();
  private final Map<String, Integer> tally = new TreeMap<>();

  @BeforeAll
  static void importThem() throws Exception {
    Path root = SharedData.path("crds");
    Sources sources = Sources.none();
    StringJoiner files = new StringJoiner(", ", "{", "}");
    for (Path file : files("crds")) {
      if (Files.readString(file).contains("x-kubernetes-validations")) {
        files.add("\"" + root.relativize(file) + "\"");
        CRDS.addAll(documents(file));
      }
    }
    sources =
        sources.andFile(
            "real/package-info.java",
            "@dev.kindsmith.annotation.K8sImport(" + files + ") package real;");
    Compiled compiled =
        Javac.INSTANCE.compile(sources, "-Akindsmith.importRoot=" + root).assertClean();
    kinds = (KindRegistry) compiled.loader().loadClass("real.Kinds").getField("ALL").get(null);
  }

  @Test
  void everyRuleCompiles() {
    Set<String> compiled = new HashSet<>();
    Set<SchemaCursor> seen = new HashSet<>();
    for (Class<?> kind : kinds.classes()) {
      boolean hasMistake =
          Shape.of(kind).cursor().reaches(place -> seen.add(place) && !compiles(place, compiled));
      assertThat(hasMistake).as("%s: %s", kind, disagreements).isFalse();
    }
    List<String> written =
        CRDS.stream()
            .flatMap(crd -> crd.findValues("x-kubernetes-validations").stream())
            .flatMap(rules -> rules.findValuesAsText("rule").stream())
            .toList();

    assertThat(written).hasSize(773);
    assertThat(compiled).containsAll(written);
  }

  private boolean compiles(SchemaCursor place, Set<String> compiled) {
    for (CelRule rule : place.rules()) {
      Stream.of(
              Expression.ofRule(RuleType.of(place), rule),
              Expression.ofMessage(RuleType.of(place), rule))
          .filter(expression -> expression != null && !expression.mistakes().isEmpty())
          .forEach(expression -> disagreements.add(rule + " " + expression.mistakes()));
      compiled.add(rule.rule());
    }
    return disagreements.isEmpty();
  }

  @Test
  void samplesAndTheirMutationsGetTheServersVerdict() throws IOException {
    String namespace = Cluster.get().newNamespace();
    Set<JsonNode> installed = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Path file : files("samples")) {
      ObjectNode sample = documents(file).get(0);
      for (ObjectNode crd : CRDS) {
        String apiVersion = sample.get("apiVersion").asText();
        if (crd.at("/spec/names/kind").equals(sample.get("kind"))
            && apiVersion.startsWith(crd.at("/spec/group").asText() + "/")) {
          if (installed.add(crd)) {
            crd.withObjectProperty("spec").remove("conversion");
            Cluster.get().install(crd.toString());
          }
          tryOut(sample, crd, namespace, new Mutations(file.getFileName().toString().hashCode()));
        }
      }
    }

    System.out.println("Verdicts on real CRDs: " + tally);
    assertThat(disagreements).isEmpty();
    assertThat(tally.get("samples")).isGreaterThan(50);
    assertThat(tally.get("refused by a rule")).isGreaterThan(50);
  }

  private void tryOut(ObjectNode sample, JsonNode crd, String namespace, Mutations mutations) {
    String apiVersion = sample.get("apiVersion").asText();
    JsonNode version =
        crd.at("/spec/versions").findParents("schema").stream()
            .filter(each -> apiVersion.endsWith("/" + each.path("name").asText()))
            .findFirst()
            .orElseThrow();
    String collection =
        "/apis/"
            + apiVersion
            + (crd.at("/spec/scope").asText().equals("Cluster")
                ? "/"
                : "/namespaces/" + namespace + "/")
            + crd.at("/spec/names/plural").asText();
    Shape type =
        Shape.of(
            kinds.classes().stream()
                .filter(
                    kind ->
                        ResourceType.of(kind).apiVersion().equals(apiVersion)
                            && ResourceType.of(kind).kind().equals(sample.get("kind").asText()))
                .findFirst()
                .orElseThrow());
    sample.remove("status");
    String name = sample.at("/metadata/name").asText("sample");
    sample.putObject("metadata").put("name", name);

    List<ObjectNode> objects = new ArrayList<>(List.of(sample));
    while (objects.size() <= MUTATIONS) {
      objects.add(mutations.of(sample, version.at("/schema/openAPIV3Schema")));
    }
    objects.forEach(
        object ->
            compare(
                object,
                Admission.check(type, plain(object)),
                Server.tryToCreate(collection, object)));
    Map<?, ?> stored = plain(Cluster.get().send("POST", collection, sample.toString()).ok());
    objects.forEach(
        object ->
            compare(
                object,
                Admission.checkUpdate(type, stored, plain(object)),
                Server.tryToUpdate(collection, object)));
    Cluster.get().send("DELETE", collection + "/" + name).ok();

    Object typed = K8sJson.read(sample.toString(), type.type());
    if (!Canonical.same(
        plain(K8sJson.writeString(Defaults.apply(typed))).get("spec"), stored.get("spec"))) {
      disagreements.add("the stored form of " + sample);
    }
    tally.merge("samples", 1, Integer::sum);
  }

  /** Keys that a server would drop are a violation here, and only a warning there. */
  private void compare(JsonNode object, Verdict verdict, List<Server.Cause> causes) {
    List<Finding> findings =
        verdict.findings().stream()
            .filter(found -> !found.message().startsWith("unknown field"))
            .toList();
    boolean stopped =
        causes.stream().anyMatch(cause -> cause.message().contains("rules were not checked"));
    String said = causes.toString();
    // The findings of a schema have our own words, and those of a rule have the server's.
    List<Finding> ofRules =
        findings.stream()
            .filter(found -> !found.message().matches("(must|is required|repeats|has the same).*"))
            .toList();
    if (findings.isEmpty() != causes.isEmpty()
        || (!stopped && !verdict.unchecked().isEmpty())
        || (!stopped
            && ofRules.stream()
                .anyMatch(
                    found ->
                        !said.contains(
                            found.message().replaceFirst(".* evaluating", "evaluating"))))) {
      disagreements.add(object + "\n  server: " + causes + "\n  ours: " + verdict);
    }
    tally.merge(
        causes.isEmpty()
            ? "accepted"
            : ofRules.isEmpty() ? "refused by the schema" : "refused by a rule",
        1,
        Integer::sum);
  }

  private static Map<?, ?> plain(Object json) {
    return (Map<?, ?>) JsonText.read(json.toString());
  }

  private static List<ObjectNode> documents(Path file) throws IOException {
    return Documents.read(Files.readAllBytes(file)).stream()
        .map(document -> Server.JSON.<ObjectNode>valueToTree(document.value()))
        .toList();
  }

  private static List<Path> files(String folder) throws IOException {
    try (Stream<Path> all = Files.walk(SharedData.path("crds"))) {
      return all.filter(file -> Files.isRegularFile(file) && file.getParent().endsWith(folder))
          .sorted()
          .toList();
    }
  }
}
