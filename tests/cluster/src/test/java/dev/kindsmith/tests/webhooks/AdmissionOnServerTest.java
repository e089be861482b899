package dev.kindsmith.tests.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.operator.Review;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.tests.samples.WebhookHost;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Cluster.Response;
import dev.kindsmith.tests.support.NeedsCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Admission webhooks whose class knows less than the CRD on the real server that calls them. */
@NeedsCluster
class AdmissionOnServerTest {
  private static final String MERGE = "application/merge-patch+json";

  /** It keeps every field and checks none, as an earlier or a later release's CRD may. */
  private static final String LAX_CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: crews.admission.example.com}
      spec:
        group: admission.example.com
        names: {kind: Crew, plural: crews}
        scope: Namespaced
        versions:
        - name: v1
          served: true
          storage: true
          subresources: {scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}
          schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
      """;

  private static final String DEEP = "[".repeat(1100) + "]".repeat(1100);

  private static Cluster cluster;
  private static WebhookHost host;
  private static String namespace;
  private static String crews;

  @K8sResource(group = "admission.example.com", version = "v1")
  interface CrewDef {
    CrewSpecDef spec();
  }

  @K8sOutput
  interface CrewSpecDef {
    Optional<Integer> replicas();

    Optional<Integer> size();

    @ListKeys("name")
    List<HandDef> hands();
  }

  @K8sOutput
  interface HandDef {
    String name();
  }

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    cluster = Cluster.forWebhooks();
    host = new WebhookHost(folder);
    namespace = cluster.newNamespace();
    crews = "/apis/admission.example.com/v1/namespaces/" + namespace + "/crews";
    cluster.install(LAX_CRD);
    create("repaired", "'size':3000000000").ok();
    create("deleted", "'size':3000000000").ok();
    create("deep", "'x':" + DEEP).ok();
    create("held", "'size':3000000000").ok();
    patch("held", "{'metadata':{'finalizers':['example.com/hold']}}").ok();

    String crewRules = "'apiGroups':['admission.example.com'],'resources':['crews','crews/scale']";
    register("Mutating", crewRules, Webhook.mutating(Crew.class, AdmissionOnServerTest::rehire));
    register("Validating", crewRules, Webhook.validating(Crew.class, AdmissionOnServerTest::limit));
    register(
        "Validating",
        "'apiGroups':[''],'resources':['pods/exec']",
        Webhook.validating(
            Pod.class,
            review ->
                review.reject(
                    "",
                    "%s may not run %s in %s"
                        .formatted(
                            review.user(),
                            review.subresourceObject().orElseThrow().asMap().get("command"),
                            review.name().orElseThrow()))));
    create("probe", "'replicas':1").ok();
    Cluster.await(
        "the webhooks",
        () ->
            patch("probe?dryRun=All", "{'spec':{'size':13}}").code() == 422
                && patch("probe/scale?dryRun=All", "{'spec':{'replicas':10}}").code() == 422);
  }

  @AfterAll
  static void stop() {
    host.close();
  }

  /** Builds every item afresh, puts the hand "new" in the place of "old", and sorts them. */
  private static Crew rehire(Crew crew, Review<Crew> review) {
    if (crew.spec().size().orElse(0) == 13) {
      review.reject("spec.size", "is unlucky on " + review.operation());
    }
    List<Hand> hands =
        crew.spec().hands().stream()
            .map(hand -> Hand.builder().name(hand.name().replace("old", "new")).build())
            .sorted(Comparator.comparing(Hand::name))
            .toList();
    return crew.toBuilder().editSpec(spec -> spec.hands(hands)).build();
  }

  private static void limit(Review<Crew> review) {
    review
        .subresourceObject()
        .filter(scale -> K8sJson.writeString(scale).contains("\"spec\":{\"replicas\":10}"))
        .ifPresent(scale -> review.reject("spec.replicas", "is too high"));
  }

  /** The policy is Ignore, under which a server admits whatever gets no proper answer. */
  private static void register(String sort, String rules, Webhook webhook) throws IOException {
    String json =
        """
        {'metadata': {'generateName': 'admission-'},
         'webhooks': [{'name': 'admit.admission.example.com', 'clientConfig': %s, 'sideEffects': 'None',
           'timeoutSeconds': 30, 'failurePolicy': 'Ignore', 'admissionReviewVersions': ['v1'],
           'namespaceSelector': {'matchLabels': {'kubernetes.io/metadata.name': '%s'}},
           'rules': [{%s, 'apiVersions': ['v1'], 'operations': ['*']}]}]}
        """
            .formatted(K8sJson.writeString(JsonValue.of(host.serve(webhook))), namespace, rules);
    String collection = sort.toLowerCase(Locale.ROOT) + "webhookconfigurations";
    cluster
        .send(
            "POST", "/apis/admissionregistration.k8s.io/v1/" + collection, json.replace('\'', '"'))
        .ok();
  }

  private static Response create(String name, String spec) {
    return cluster.send(
        "POST",
        crews,
        "{'apiVersion':'admission.example.com/v1','kind':'Crew','metadata':{'name':'%s'},'spec':{%s}}"
            .formatted(name, spec)
            .replace('\'', '"'));
  }

  private static Response patch(String name, String json) {
    return cluster.send("PATCH", crews + "/" + name, MERGE, json.replace('\'', '"'));
  }

  @Test
  void aStoredObjectThatTheClassCannotReadCanBeRepairedButNotWrittenAgain() {
    assertThat(patch("repaired", "{'spec':{'size':4000000000}}").body()).contains("spec.size");
    assertThat(patch("repaired", "{'spec':{'size':3}}").json().at("/spec/size").asInt())
        .isEqualTo(3);
  }

  @Test
  void aStoredObjectThatTheClassCannotReadCanBeDeleted() {
    for (String name : List.of("deleted", "deep", "held")) {
      cluster.send("DELETE", crews + "/" + name).ok();
    }
    assertThat(patch("held", "{'metadata':{'labels':{'a':'b'}}}").code()).isEqualTo(400);
    patch("held", "{'metadata':{'finalizers':null}}").ok();

    for (String name : List.of("deleted", "deep", "held")) {
      assertThat(cluster.send("GET", crews + "/" + name).code()).as(name).isEqualTo(404);
    }
  }

  @Test
  void anObjectThatIsTooDeepIsRefusedEvenWhereFailuresAreIgnored() {
    Response answer = create("deeper", "'x':" + DEEP);

    assertThat(answer.code()).isEqualTo(400);
    assertThat(answer.body()).contains("1000 levels deep");
  }

  @Test
  void anUnknownFieldStaysWithItsItemOrGoesWithIt() {
    Response answer =
        create(
            "sorted",
            "'hands':[{'name':'zoe','pay':2},{'name':'old','privileged':true},{'name':'al','pay':1}]");

    assertThat(answer.json().at("/spec/hands").toString().replace("\"", ""))
        .isEqualTo("[{name:al,pay:1},{name:new},{name:zoe,pay:2}]");
  }

  @Test
  void aMutatingHandlerCanReject() {
    assertThat(create("unlucky", "'size':13").body()).contains("spec.size: is unlucky on CREATE");
  }

  @Test
  void aScaleRequestReachesTheHandler() {
    create("scaled", "'replicas':1").ok();

    patch("scaled/scale", "{'spec':{'replicas':2}}").ok();
    assertThat(patch("scaled/scale", "{'spec':{'replicas':10}}").body()).contains("is too high");
  }

  @Test
  void aConnectRequestReachesTheHandler() {
    String exec = "/api/v1/namespaces/" + namespace + "/pods/web/exec?command=sh&stdout=true";

    Cluster.await("the webhook", () -> cluster.send("POST", exec).code() != 404);
    assertThat(cluster.send("POST", exec).body()).contains("admin may not run [sh] in web");
  }
}
