package dev.kindsmith.tests.manifests;

import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.FieldPath;
import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.Patches;
import dev.kindsmith.Quantity;
import dev.kindsmith.kubernetes.batch.v1.CronJob;
import dev.kindsmith.kubernetes.core.v1.ConfigMapPatch;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerPatch;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.PodArgs;
import dev.kindsmith.kubernetes.core.v1.PodPatch;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.tests.samples.Gizmo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class K8sObjectsTest {
  private static final String POD =
      """
      metadata: {name: web, labels: {app.kubernetes.io/name: shop}}
      later: {a: [1]}
      spec:
        initContainers: [{name: init, image: busybox}]
        containers:
        - {name: app, image: "shop:1", ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}], newer: 1}
        - {name: log, image: "log:1", resources: {limits: {cpu: 0.5}}}
      """;
  private final Pod pod = read(Pod.class, POD);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      spec.containers[1].image                                | "log:1"
      spec.containers[name=app].newer                         | 1
      spec.containers[0].ports[containerPort=53,protocol=TCP] | {"containerPort":53}
      metadata.labels["app.kubernetes.io/name"]               | "shop"
      later.a[0]                                              | 1
      kind                                                    | "Pod"
      spec.containers[name=absent].image                      |
      spec.containers[9].image                                |
      spec.securityContext.runAsUser                          |
      """)
  void everyVariantGivesTheValueAtAPath(String path, String json) {
    for (Object object : List.of(pod, pod.toArgs(), pod.toPatch())) {
      assertThat(K8sObjects.get(object, FieldPath.parse(path)))
          .isEqualTo(Optional.ofNullable(json).map(JsonValue::parse));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      spec.containrs[0].image                  | did you mean "containers"
      spec.securityContext.runAsUsr            | did you mean "runAsUser"
      spec.containers[nmae=app].image          | did you mean "name"
      spec.containers.image                    | this is a list
      spec[0]                                  | not a list
      metadata.labels.app.kubernetes.io/name   | a key that has dots
      """)
  void aPathThatTheSchemaLacksIsAnError(String path, String words) {
    assertThatThrownBy(() -> K8sObjects.get(pod, FieldPath.parse(path)))
        .isInstanceOf(K8sJsonException.class)
        .hasMessageContaining(words);
    assertThatThrownBy(() -> with(pod, path, "x")).hasMessageContaining(words);
  }

  @Test
  void aCopySharesWhatDidNotChangeAndKeepsUnknownFields() {
    Pod changed = with(pod, "spec.containers[name=app].image", "shop:2");

    assertThat(changed).isEqualTo(read(Pod.class, POD.replace("shop:1", "shop:2")));
    assertThat(changed.metadata()).isSameAs(pod.metadata());
    assertThat(changed.spec().orElseThrow().containers().get(1))
        .isSameAs(pod.spec().orElseThrow().containers().get(1));
  }

  @Test
  void whatIsMissingOnTheWayIsStarted() {
    PodArgs args =
        with(pod.toArgs(), "spec.containers[name=new].ports[containerPort=80].name", "http");

    assertThat(get(args, "spec.containers[2]"))
        .isEqualTo("{\"name\":\"new\",\"ports\":[{\"containerPort\":80,\"name\":\"http\"}]}");
    assertThat(
            get(
                with(args, "spec.containers[3]", Container.builder().name("n").build()),
                "spec.containers[3].name"))
        .isEqualTo("\"n\"");
    assertThatThrownBy(() -> with(args, "spec.containers[5].name", "n"))
        .hasMessageContaining("only 3 items");
    assertThatThrownBy(() -> with(args, "spec.containers[3].image", "i"))
        .isInstanceOfSatisfying(
            MissingFieldException.class,
            e -> assertThat(e.fields()).containsExactly("spec.containers[3].name"));
  }

  @Test
  void nullTakesAValueOutAndJsonNullIsARemoval() {
    assertThat(get(with(pod, "spec.containers[name=app]", null), "spec.containers[0].name"))
        .isEqualTo("\"log\"");
    assertThat(with(pod, "later", null).asMap())
        .containsOnlyKeys("apiVersion", "kind", "metadata", "spec");
    assertThat(with(pod, "spec.affinity.nodeAffinity", null)).isSameAs(pod);
    assertThat(with(ConfigMapPatch.builder().build(), "data.old", JsonValue.of(null)))
        .isEqualTo(ConfigMapPatch.builder().removeData("old").build());
  }

  @Test
  void aValueThatDoesNotFitIsAnErrorThatShowsNoSecret() {
    assertThatThrownBy(() -> with(pod, "spec.priority", "high"))
        .hasMessageContainingAll("at spec.priority", "expected an integer");
    assertThatThrownBy(() -> with(pod, "spec.containers[0]", Map.of("nmae", "a")))
        .hasMessageContainingAll("spec.containers[0].nmae", "\"name\"");
    assertThatThrownBy(() -> with(pod, "kind", "Node")).hasMessageContaining("expected \"Pod\"");
    assertThatThrownBy(() -> with(pod.toArgs(), "status.phase", "Running"))
        .hasMessageContaining("only a server");
    assertThatThrownBy(() -> with(Secret.builder().build(), "data.p", "hunter2!"))
        .message()
        .contains("base64")
        .doesNotContain("hunter2");
    assertThatThrownBy(() -> K8sObjects.digest("text")).hasMessageContaining("java.lang.String");
  }

  @Test
  void pathsWorkOnGenericResourcesAndInsideFreeFormJson() {
    GenericResource generic =
        with(GenericResource.of(pod), "spec.containers[name=log].env[name=A].value", "1");
    Gizmo gizmo = with(Gizmo.builder().build(), "spec.extra.a[0].b", 2);

    assertThat(get(generic, "spec.containers[1].env"))
        .isEqualTo("[{\"name\":\"A\",\"value\":\"1\"}]");
    assertThat(get(gizmo, "spec.extra")).isEqualTo("{\"a\":[{\"b\":2}]}");
    assertThatThrownBy(() -> with(gizmo, "spec.extra.a.b", 1))
        .hasMessageContaining("needs an object");
  }

  @Test
  void partsAreFoundWhereverAWorkloadKeepsThem() {
    CronJob job =
        with(
            CronJob.builder().build(),
            "spec.jobTemplate.spec.template.spec",
            pod.spec().orElseThrow());

    assertThat(K8sObjects.findAll(job, Container.class))
        .map(found -> found.fieldPath() + " " + found.value().name())
        .containsExactly(
            "spec.jobTemplate.spec.template.spec.containers[0] app",
            "spec.jobTemplate.spec.template.spec.containers[1] log",
            "spec.jobTemplate.spec.template.spec.initContainers[0] init");
    assertThat(K8sObjects.findAll(pod.toArgs(), Container.class)).hasSize(3);
    assertThat(K8sObjects.findAll(K8sList.of(Pod.class, List.of(pod, pod)), ContainerArgs.class))
        .hasSize(6);
    assertThat(K8sObjects.findAll(pod, Quantity.class))
        .map(K8sObjects.Found::value)
        .containsExactly(Quantity.parse("500m"));
    assertThat(K8sObjects.findAll(GenericResource.of(pod), ObjectMeta.class)).hasSize(1);
  }

  @Test
  void everyImageIsRewritten() {
    Pod mirrored =
        K8sObjects.replaceAll(
            pod,
            Container.class,
            c -> c.toBuilder().image("mirror/" + c.image().orElseThrow()).build());

    assertThat(mirrored)
        .isEqualTo(
            read(
                Pod.class,
                POD.replace("image: \"", "image: \"mirror/").replace("busybox", "mirror/busybox")));
    assertThat(
            K8sObjects.replaceAll(
                pod.toArgs(),
                Container.class,
                c -> c.toBuilder().image("mirror/" + c.image().orElseThrow()).build()))
        .isEqualTo(mirrored.toArgs());
    assertThat(K8sObjects.replaceAll(pod, Container.class, c -> c)).isSameAs(pod);
    assertThat(
            get(
                K8sObjects.replaceAll(
                    pod.toPatch(), ContainerPatch.class, c -> c.toBuilder().removeImage().build()),
                "spec.containers[0].image"))
        .isEqualTo("null");
    assertThatThrownBy(() -> K8sObjects.replaceAll(pod.toPatch(), Container.class, c -> c))
        .hasMessageContaining("Use ContainerPatch");
  }

  @Test
  void anyVariantsMetadataIsEdited() {
    K8sObject generic = GenericResource.of(pod);

    for (Object edited :
        List.of(
            K8sObjects.editMetadata(pod, m -> m.namespace("prod")),
            K8sObjects.editMetadata(generic, m -> m.namespace("prod")),
            K8sObjects.editMetadata(pod.toArgs(), m -> m.namespace("prod")),
            K8sObjects.editMetadata(pod.toPatch(), m -> m.namespace("prod")))) {
      assertThat(get(edited, "metadata.namespace") + get(edited, "metadata.name"))
          .isEqualTo("\"prod\"\"web\"");
    }
    assertThatThrownBy(
            () -> K8sObjects.editMetadata(ContainerArgs.builder().name("c").build(), m -> {}))
        .hasMessageContaining("no object metadata");
  }

  @Test
  void equalObjectsHaveOneDigest() {
    String yaml =
        "metadata: {creationTimestamp: '%s', labels: %s}\nspec: {overhead: {cpu: %s}}\nx: %s";
    Pod first =
        read(Pod.class, yaml.formatted("2024-01-01T00:00:00Z", "{a: b, c: d}", "500m", "[0.50]"));
    Pod second =
        read(
            Pod.class,
            yaml.formatted("2024-01-01T01:00:00+01:00", "{c: d, a: b}", "0.5", "[5e-1]"));

    assertThat(K8sObjects.digest(first))
        .isEqualTo(K8sObjects.digest(second))
        .isNotEqualTo(K8sObjects.digest(with(first, "x[0]", "0.5")))
        .isNotEqualTo(K8sObjects.digest(with(first, "spec.tolerations", List.of())));
  }

  @Test
  void aDigestNeverChanges() {
    // printf '{10"apiVersion2"v14"kind3"Pod4"spec{8"overhead{3"cpu0.5,}8"priority1E+2,}}' | iconv
    // -t UTF-16BE | sha256sum
    assertThat(K8sObjects.digest(read(Pod.class, "spec: {priority: 100, overhead: {cpu: 500m}}")))
        .isEqualTo("d529f9eea0c5d35af214a8b495019ab28f80f3341aaa4a562b4608918fe8b487");
  }

  @Test
  void anOverlayInCodeIsATypedKustomization() {
    PodArgs base = pod.toArgs();

    PodPatch overlay =
        PodPatch.builder().editSpec(s -> s.putContainers("app", c -> c.image("shop:2"))).build();
    PodArgs production = Patches.strategic(overlay).applyTo(base);

    assertThat(production).isEqualTo(with(base, "spec.containers[0].image", "shop:2"));
  }

  private static <T> T with(T object, String path, Object value) {
    return K8sObjects.with(object, FieldPath.parse(path), value);
  }

  private static String get(Object object, String path) {
    return K8sObjects.get(object, FieldPath.parse(path)).orElseThrow().toString();
  }
}
