package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a real API server makes of a generated CRD, and whether the offline check agrees. */
class CrdOnServerTest {
  private static final String FULL_SPEC =
      """
      image: example.com/app:1
      replicas: 3
      region: east
      hosts: [a.example.com, b.example.com]
      limit: 9007199254740995
      load: 0.25
      quorum: 3
      strategy: "Off"
      paused: false
      note: null
      surge: 25%
      memory: 1.5Gi
      start: 2024-02-29T10:00:00+01:00
      beat: 2024-02-29T10:00:00.120000Z
      key: aGk=
      extra: [1, {any: {thing: null}}]
      template: {apiVersion: v1, kind: ConfigMap, metadata: {labels: {a: b}}, data: {k: v}}
      ports: [{name: dns, protocol: TCP, number: 53}, {name: dns, protocol: UDP}]
      zones: {east: [a, b]}
      weights: [1, 1]
      gaps: [a, null]
      selector: {matchExpressions: [{key: a, operator: Exists}]}
      tuning: {threads: 2, undeclared: {kept: true}}
      plan:
        run: a
        children: [{run: b, children: [{run: c}]}]
        named: {x: [{run: d, named: {z: [{run: e}]}}]}
      in: 7
      """;

  private static Cluster cluster;
  private static String namespace;

  @BeforeAll
  static void install() throws IOException {
    cluster = Cluster.get();
    cluster.install(GeneratedCrds.text("fleets.crd.example.com"));
    namespace = cluster.newNamespace();
  }

  @Test
  void aValidObjectComesBackUnpruned() {
    Fleet sent = fleet("full", FULL_SPEC);
    assertThat(sent.spec().asMap().keySet()).hasSameSizeAs(Fleets.FleetSpecDef.class.getMethods());
    Fleet stored = K8sJson.read(create(sent, "").ok(), Fleet.class);
    assertThat(stored.spec()).isEqualTo(sent.spec());
    assertThat(Validation.check(sent).violations()).isEmpty();
  }

  @Test
  void theServerFillsInDefaults() {
    Fleet stored = K8sJson.read(create(fleet("bare", "image: a"), "").ok(), Fleet.class);
    assertThat(stored.spec().asMap())
        .isEqualTo(Map.of("image", "a", "replicas", 1, "limit", 10, "strategy", "Rolling"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          image: null                                     | image
          image: ""                                       | image
          image: aaaaaaaaaaaaaaaaaaaaa                    | image
          image: "A"                                      | image
          image: "a\\n"                                   | image
          replicas: -1                                    | replicas
          replicas: 101, limit: 200                       | replicas
          region: north                                   | region
          hosts: [a, b, c, d]                             | hosts
          hosts: [a, b, a]                                | hosts[2]
          hosts: [a_b]                                    | hosts[0]
          hosts: [aaaaaaaaaaaaaaaaaaaa.example.com]       | hosts[0]
          hosts: [null]                                   | hosts[0]
          limit: 12                                       | limit
          load: 0                                         | load
          load: 1                                         | load
          load: 1.5                                       | load
          quorum: 2                                       | quorum
          strategy: ROLLING                               | strategy
          surge: 11                                       | surge
          surge: all                                      | surge
          memory: 0.5                                     | memory
          key: ""                                         | key
          template: {kind: A}                             | template.apiVersion
          ports: []                                       | ports
          ports: [{number: 1}]                            | ports[0].name
          ports: [{name: a}, {name: a, protocol: TCP}]    | ports[1]
          zones: {a: [a], b: [b], c: [c]}                 | zones
          zones: {a: []}                                  | zones.a
          zones: {a: [a, B]}                              | zones.a[1]
          weights: [1, 0]                                 | weights[1]
          selector: {matchExpressions: [{key: a}]}        | selector.matchExpressions[0].operator
          tuning: {threads: null}                         | tuning
          plan: {run: ""}                                 | plan.run
          quorum: 2, limit: 1, hosts: [a, a]              | hosts[1] limit quorum
          """)
  void bothRefuseABrokenConstraintAtTheSamePath(String fields, String paths) {
    Fleet fleet = fleet("refused", "{image: a, " + fields + "}");
    List<String> expected = Stream.of(paths.split(" ")).map(path -> "spec." + path).toList();
    assertThat(Validation.check(fleet).violations())
        .extracting(Validation.Violation::path)
        .hasSameElementsAs(expected);
    assertThat(causes(create(fleet, "?dryRun=All"))).hasSameElementsAs(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "replicas: 0",
        "replicas: 100, limit: 100",
        "replicas: null, region: null",
        "load: 1.49",
        "surge: 10",
        "memory: 2",
        "zones: {a: [a], b: [b], c: null}",
        "plan: {run: a, children: [{run: \"\"}, {}]}",
        "tuning: {undeclared: 1}"
      })
  void bothAcceptAValueAtTheEdge(String fields) {
    Fleet fleet = fleet("edge", "{image: a, " + fields + "}");
    assertThat(Validation.check(fleet).violations()).isEmpty();
    create(fleet, "?dryRun=All").ok();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          replicas: 11                   | spec.replicas        | too many
          weights: [13]                  | spec.weights[0]      | unlucky
          ports: [{name: a, number: 22}] | spec.ports[0].number | Forbidden: not for SSH
          """)
  void onlyTheServerRunsRules(String fields, String path, String message) {
    Fleet fleet = fleet("ruled", "{image: a, " + fields + "}");
    Cluster.Response response = create(fleet, "?dryRun=All");
    assertThat(causes(response)).containsExactly(path);
    assertThat(response.body()).contains(message);
    assertThat(Validation.check(fleet).violations()).isEmpty();
    assertThat(Validation.check(fleet).toString()).contains("kindsmith-cel");
  }

  @Test
  void anImmutableFieldMayBeSetLaterButNotChangedOrRemoved() {
    create(fleet("fixed", "image: a"), "").ok();
    patch("fixed", "{\"spec\":{\"region\":\"east\",\"in\":1}}").ok();
    assertThat(causes(patch("fixed", "{\"spec\":{\"region\":\"west\"}}")))
        .containsExactly("spec.region");
    assertThat(causes(patch("fixed", "{\"spec\":{\"region\":null}}")))
        .containsExactly("spec.region");
    assertThat(patch("fixed", "{\"spec\":{\"in\":null}}").body()).contains("stays as it is");
  }

  @Test
  void theServerStoresNoTimeThatTheClassCannotRead() {
    create(fleet("timed", "image: a"), "").ok();
    assertThat(causes(patch("timed", "{\"spec\":{\"beat\":\"2024-02-29T10:00:00Z\"}}")))
        .containsExactly("spec.beat");
  }

  @Test
  void kubectlShowsColumnsScalesAndSelects() {
    create(fleet("shown", "{image: a, region: west}"), "").ok();
    kubectl("scale", "fleets", "shown", "--replicas=4");
    String ready =
        "{\"type\":\"Ready\",\"status\":\"True\",\"reason\":\"Up\",\"message\":\"\",\"lastTransitionTime\":\"2024-02-29T10:00:00Z\"}";
    patch("shown/status", "{\"status\":{\"conditions\":[" + ready + "]}}").ok();

    assertThat(kubectl("get", "flt", "--field-selector=spec.region=west"))
        .matches("NAME +WANTED +READY +AGE\nshown +4 +True +\\w+\n");
    assertThat(kubectl("get", "servers", "-o", "wide")).contains("REGION", "west");
  }

  @Test
  void kubectlExplainsAFieldWithItsJavadoc() {
    Cluster.await(
        "the published schema", () -> cluster.kubectl("explain", "fleets.spec").code() == 0);
    assertThat(kubectl("explain", "fleets.spec"))
        .contains("What the fleet should be like.", "The image that every server runs.");
  }

  @Test
  void aDeprecatedVersionWarnsAndAnUnservedOneIsGone() {
    assertThat(kubectl("get", "fleets.v1beta1.crd.example.com"))
        .contains("Warning: Use crd.example.com/v1.");
    assertThat(cluster.send("GET", "/apis/crd.example.com/v1alpha1/fleets").code()).isEqualTo(404);
  }

  @Test
  void everyFormatIsCheckedOfflineAsOnTheServer() throws Exception {
    ObjectNode samples =
        (ObjectNode) new ObjectMapper().readTree(getClass().getResourceAsStream("formats.json"));
    StringBuilder fields = new StringBuilder();
    samples
        .fieldNames()
        .forEachRemaining(
            format ->
                fields.append(
                    "@Wire(\"%s\") @Items(format = @Format(\"%1$s\")) List<String> in%s();"
                        .formatted(format, format.replace("-", ""))));
    String resource =
        "@K8sResource(group = \"crd.example.com\", version = \"v1\", namespaced = false) @K8sCrd";
    Compiled compiled =
        Javac.INSTANCE
            .compile(Sources.of("p.SampleDef", resource + " interface SampleDef {" + fields + "}"))
            .assertClean();
    cluster.install(compiled.generated().get(GeneratedCrds.path("samples.crd.example.com")));
    samples
        .put("apiVersion", "crd.example.com/v1")
        .put("kind", "Sample")
        .putObject("metadata")
        .put("name", "all");

    K8sObject sample =
        (K8sObject) K8sJson.read(samples.toString(), compiled.loader().loadClass("p.Sample"));
    assertThat(Validation.check(sample).violations())
        .extracting(Validation.Violation::path)
        .containsExactlyInAnyOrderElementsOf(
            causes(cluster.send("POST", "/apis/crd.example.com/v1/samples", samples.toString())));
  }

  @Test
  void builtInTypesKeepTheirLabelsAndKeys() {
    String source =
        """
        @K8sResource(group = "crd.example.com", version = "v1", namespaced = false) @K8sCrd
        interface RunnerDef {
          dev.kindsmith.kubernetes.core.v1.PodTemplateSpec template();
          List<dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaim> claims();
        }
        """;
    Compiled compiled = Javac.INSTANCE.compile(Sources.of("p.RunnerDef", source)).assertClean();
    cluster.install(compiled.generated().get(GeneratedCrds.path("runners.crd.example.com")));
    JsonNode sent =
        GeneratedCrds.tree(
            """
            apiVersion: crd.example.com/v1
            kind: Runner
            metadata: {name: a}
            template:
              metadata: {labels: {a: b}}
              spec:
                containers:
                - {name: a, ports: [{containerPort: 1, protocol: UDP}], resources: {limits: {cpu: 1}}}
            claims: [{metadata: {name: data}, spec: {resources: {requests: {storage: 1Gi}}}}]
            """);

    JsonNode stored =
        cluster.send("POST", "/apis/crd.example.com/v1/runners", sent.toString()).json();

    assertThat(stored.get("template")).as(stored.toString()).isEqualTo(sent.get("template"));
    assertThat(stored.get("claims")).isEqualTo(sent.get("claims"));
  }

  private static Fleet fleet(String name, String spec) {
    String yaml =
        "apiVersion: crd.example.com/v1\nkind: Fleet\nmetadata: {name: %s}\nspec:\n%s"
            .formatted(name, spec.indent(2));
    return (Fleet) Manifests.reader(KindRegistry.of(Fleet.class)).parse(yaml).get(0);
  }

  private static Cluster.Response create(Fleet fleet, String query) {
    return cluster.send("POST", fleets() + query, K8sJson.writeString(fleet));
  }

  private static Cluster.Response patch(String name, String json) {
    return cluster.send("PATCH", fleets() + "/" + name, "application/merge-patch+json", json);
  }

  private static String fleets() {
    return "/apis/crd.example.com/v1/namespaces/" + namespace + "/fleets";
  }

  private static String kubectl(String... arguments) {
    return cluster
        .kubectl(
            Stream.concat(Stream.of(arguments), Stream.of("-n", namespace)).toArray(String[]::new))
        .ok();
  }

  /** The paths that the server names, without its notes on skipped rules and on the scale. */
  private static List<String> causes(Cluster.Response response) {
    assertThat(response.code()).as(response.body()).isEqualTo(422);
    return response.json().at("/details/causes").findValuesAsText("field").stream()
        .filter(field -> !field.equals("<nil>") && !field.startsWith("."))
        .toList();
  }
}
