package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.Bytes;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Manifests;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.coordination.v1.LeaseSpec;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BuiltInApiTest {
  @Test
  void everyFixtureComesBackEqualWithNoFieldLeftUnknown()
      throws IOException, ClassNotFoundException {
    int seen = 0;
    for (Map.Entry<String, JsonNode> entry : SharedData.json("roundtrip/index.json").properties()) {
      JsonNode about = entry.getValue();
      if (about.hasNonNull("definition")) {
        seen++;
        Path file = SharedData.path("roundtrip/" + entry.getKey());
        JsonNode original = Imports.MAPPER.readTree(file.toFile());
        Object object;
        if (about.get("definition").asText().contains("apimachinery")) {
          object = K8sJson.read(Files.readAllBytes(file), metaClass(about.get("kind").asText()));
          assertHasAccessors(object.getClass(), original);
        } else {
          object = Manifests.reader(Kinds.ALL).read(file).get(0);
          assertThat(object.getClass()).isIn(Kinds.ALL.classes());
        }
        assertThat(Imports.MAPPER.readTree(K8sJson.write(object)))
            .as(entry.getKey())
            .isEqualTo(original);
      }
    }
    assertThat(seen).isEqualTo(91);
  }

  /** These four have no object metadata, so no registry lists them. */
  private static Class<?> metaClass(String kind) throws ClassNotFoundException {
    return Class.forName(
        (kind.startsWith("API") ? "dev.kindsmith.kubernetes.meta.v1." : "dev.kindsmith.meta.v1.")
            + kind);
  }

  private static void assertHasAccessors(Class<?> type, JsonNode object) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      Type returned =
          Stream.of(type.getMethods())
              .filter(method -> method.getName().matches(field.getKey() + "_?"))
              .findFirst()
              .orElseThrow(() -> new AssertionError(type + " lacks " + field.getKey()))
              .getGenericReturnType();
      JsonNode value = field.getValue().isArray() ? field.getValue().get(0) : field.getValue();
      if (value.isObject()) {
        assertHasAccessors(
            (Class<?>)
                (returned instanceof ParameterizedType generic
                    ? generic.getActualTypeArguments()[0]
                    : returned),
            value);
      }
    }
  }

  @Test
  void hasEveryKindThatARealServerListsWithItsPluralAndScope() {
    Cluster cluster = Cluster.get();
    List<String> versions = new ArrayList<>(List.of("v1"));
    versions.addAll(cluster.send("GET", "/apis").json().findValuesAsText("groupVersion"));
    // Other tests install CRDs, some of them in groups under k8s.io. A server labels its own
    // groups.
    List<String> builtIn =
        cluster
            .send(
                "GET",
                "/apis/apiregistration.k8s.io/v1/apiservices?labelSelector=kube-aggregator.kubernetes.io/automanaged%3Donstart")
            .json()
            .findValuesAsText("group");
    versions.removeIf(
        version -> version.contains("/") && !builtIn.contains(GroupVersionKind.groupOf(version)));
    versions.add("apiregistration.k8s.io/v1");
    assertThat(versions).hasSizeGreaterThan(20);
    for (String version : versions) {
      for (JsonNode served :
          cluster
              .send("GET", (version.contains("/") ? "/apis/" : "/api/") + version)
              .json()
              .get("resources")) {
        String plural = served.get("name").asText();
        if (!plural.contains("/")) {
          assertThat(Kinds.ALL.find(version, served.get("kind").asText()))
              .as("%s in %s", plural, version)
              .map(type -> ResourceType.of(type))
              .map(type -> type.plural() + " " + type.isNamespaced())
              .contains(plural + " " + served.get("namespaced").asBoolean());
        }
      }
    }
  }

  @Test
  void statusIsReadOnlyInEveryKind() throws ClassNotFoundException {
    for (Class<? extends K8sObject> kind : Kinds.ALL.classes()) {
      assertThat(Class.forName(kind.getName() + "Args").getMethods())
          .as("%s", kind)
          .noneMatch(method -> method.getName().equals("status"));
    }
    assertThat(Deployment.builder().editStatus(status -> status.replicas(1)).build().toArgs())
        .isEqualTo(DeploymentArgs.builder().build());
  }

  @Test
  void aSecretHidesItsData() {
    Secret secret =
        Secret.builder()
            .putData("a", Bytes.ofUtf8("hunter2"))
            .putStringData("b", "hunter2")
            .type("Opaque")
            .build();

    assertThat(secret.toString() + secret.toArgs() + secret.toPatch())
        .contains("Opaque")
        .doesNotContain("hunter2", Bytes.ofUtf8("hunter2").toBase64());
  }

  @Test
  void microTimesAndQuantitiesHaveTheirOwnTypes() {
    LeaseSpec lease = LeaseSpec.builder().renewTime(MicroTime.of(Instant.EPOCH)).build();
    Container container =
        K8sJson.read("{\"resources\":{\"limits\":{\"cpu\":\"500m\"}}}", Container.class);

    assertThat(K8sJson.writeString(lease))
        .isEqualTo("{\"renewTime\":\"1970-01-01T00:00:00.000000Z\"}");
    assertThat(container.resources().orElseThrow().limits())
        .containsEntry("cpu", Quantity.parse("0.5"));
  }

  @Test
  void theModuleExportsEveryPackage() throws URISyntaxException {
    Path location =
        Path.of(Kinds.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ModuleDescriptor module =
        ModuleFinder.of(location).find("dev.kindsmith.kubernetes").orElseThrow().descriptor();

    assertThat(module.exports())
        .map(ModuleDescriptor.Exports::source)
        .containsExactlyInAnyOrderElementsOf(module.packages())
        .containsAll(Kinds.ALL.classes().stream().map(Class::getPackageName).toList());
  }

  @Test
  void theSnapshotHoldsNoDescriptionText() throws IOException {
    JsonNode snapshot =
        Imports.MAPPER.readTree(
            SharedData.PROJECT
                .resolve("kubernetes/1.34/src/main/openapi/kubernetes.json")
                .toFile());

    // Some fields are called description, and their schemas are objects.
    assertThat(snapshot.findValues("description")).isNotEmpty().allMatch(JsonNode::isObject);
  }
}
