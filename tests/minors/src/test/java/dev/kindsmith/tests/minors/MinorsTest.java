package dev.kindsmith.tests.minors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.ApiLifecycle;
import dev.kindsmith.ApiLifecycle.Stage;
import dev.kindsmith.KubernetesMinor;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinorsTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final String MINORS = "dev.kindsmith.tests.minors.MinorLoader#minors";

  /** The members that go with the fields that upstream removed from types that it kept. */
  private static final String REMOVED_FIELDS =
      "(?i).*(\\.PodSpec.*WorkloadRef|v1alpha3\\.DeviceTaintSelector.*(Selectors|DeviceClassName))\\(.*";

  @ParameterizedTest
  @ValueSource(strings = {"1.35", "1.36"})
  void aSnapshotHasUpstreamsFieldsAndNoneOfItsText(String minor) throws IOException {
    JsonNode upstream =
        SharedData.json("openapi/minors/v" + minor + "-swagger.json").get("definitions");
    JsonNode snapshot = MinorLoader.snapshot(minor).at("/components/schemas");

    for (Map.Entry<String, JsonNode> type : upstream.properties()) {
      if (type.getKey().matches("io\\.k8s\\.(?!apimachinery).*(?<!List)")) {
        JsonNode ours = snapshot.path(type.getKey());
        assertThat(ours.path("properties").properties())
            .map(Map.Entry::getKey)
            .as(type.getKey())
            .containsExactlyInAnyOrderElementsOf(
                type.getValue().path("properties").properties().stream()
                    .map(Map.Entry::getKey)
                    .toList());
        assertThat(ours.get("required")).isEqualTo(type.getValue().get("required"));
      }
    }
    assertThat(snapshot.findValues("description")).isNotEmpty().allMatch(JsonNode::isObject);
  }

  @ParameterizedTest
  @MethodSource(MINORS)
  void aSnapshotHasTheFactsThatNoSwaggerDoes(String minor) throws IOException {
    JsonNode snapshot = MinorLoader.snapshot(minor).at("/components/schemas");

    assertThat(
            snapshot.at("/io.k8s.api.core.v1.ContainerPort/properties/protocol/default").asText())
        .isEqualTo("TCP");
    assertThat(snapshot.findValuesAsText("x-kindsmith-minor")).containsOnly(minor);
    assertThat(snapshot.findValues("x-kindsmith-filled"))
        .hasSize(
            MAPPER.readTree(SharedData.PROJECT.resolve("kubernetes/filled.json").toFile()).size());
  }

  @ParameterizedTest
  @MethodSource(MINORS)
  void theLifecycleTableAgreesWithTheClasses(String minor) throws Exception {
    KubernetesMinor target = KubernetesMinor.parse(minor);
    // These travel in requests and files, and are no resources.
    String unserved = "(admission|apidiscovery|audit)\\..*|.* ConversionReview";
    List<String> known =
        ApiLifecycle.all().stream()
            .filter(kind -> Set.of(Stage.CURRENT, Stage.DEPRECATED).contains(kind.stageIn(target)))
            .filter(kind -> !kind.toString().matches(unserved))
            .map(kind -> kind + " " + (kind.stageIn(target) == Stage.DEPRECATED))
            .toList();

    try (MinorLoader loader = MinorLoader.of(minor)) {
      assertThat(List.<Object>copyOf((List<?>) loader.call("kinds")))
          .containsExactlyInAnyOrderElementsOf(known);
    }
    assertThat(target).isLessThanOrEqualTo(KubernetesMinor.latestKnown());
  }

  @ParameterizedTest
  @MethodSource(MINORS)
  void javadocHasTheReferenceTheRemovalAndTheReplacement(String minor) {
    Path sources =
        MinorLoader.folder(minor)
            .resolve("target/generated-sources/annotations/dev/kindsmith/kubernetes");
    String reference = "https://kubernetes.io/docs/reference/generated/kubernetes-api/v" + minor;

    assertThat(sources.resolve("core/v1/PodSpecArgs.java"))
        .content()
        .contains(
            reference + "/#podspec-v1-core\"",
            "@deprecated Kubernetes deprecates it. Use {@code serviceAccountName}.");
    assertThat(sources.resolve("networking/v1beta1/ServiceCIDR.java"))
        .content()
        .contains(
            reference + "/#servicecidr-v1beta1-networking-k8s-io\"",
            "removes it in 1.37",
            "networking.k8s.io/v1",
            "@Deprecated");
  }

  @ParameterizedTest
  @MethodSource(MINORS)
  void theModuleExportsEveryPackage(String minor) {
    ModuleDescriptor module =
        ModuleFinder.of(MinorLoader.classes(minor))
            .find("dev.kindsmith.kubernetes")
            .orElseThrow()
            .descriptor();

    assertThat(module.exports())
        .map(ModuleDescriptor.Exports::source)
        .containsExactlyInAnyOrderElementsOf(module.packages());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.35", "1.36"})
  void theFixturesOfEveryKindThatRemainsComeBackEqual(String minor) throws Exception {
    int seen = 0;
    try (MinorLoader loader = MinorLoader.of(minor)) {
      for (Map.Entry<String, JsonNode> entry :
          SharedData.json("roundtrip/index.json").properties()) {
        // A DeviceTaintRule's fixture has the two fields that 1.35 removed.
        if (entry
            .getValue()
            .path("definition")
            .asText()
            .matches("io\\.k8s\\.(?!apimachinery).*(?<!DeviceTaintRule)")) {
          String json = Files.readString(SharedData.path("roundtrip/" + entry.getKey()));
          JsonNode written = MAPPER.readTree((String) loader.call("roundTrip", json));
          if (!written.isNull()) {
            seen++;
            assertThat(written).as(entry.getKey()).isEqualTo(MAPPER.readTree(json));
          }
        }
      }
    }
    assertThat(seen).isGreaterThan(80);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.35", "1.36"})
  void aLibraryBuiltOnTheOldestMinorWritesAndReadsARealServersObjects(String minor)
      throws Exception {
    Cluster cluster = Cluster.get();
    try (MinorLoader loader = MinorLoader.of(minor)) {
      String sent = (String) loader.call("deployment");
      String stored =
          cluster
              .send(
                  "POST",
                  "/apis/apps/v1/namespaces/" + cluster.newNamespace() + "/deployments",
                  sent)
              .ok();

      assertThat(sent).isEqualTo(Library.deployment());
      assertThat(MAPPER.readTree((String) loader.call("roundTrip", stored)))
          .isEqualTo(MAPPER.readTree(stored));
    }
  }

  @Test
  void aFieldThatBecomesRequiredKeepsItsAccessorAndIsChecked() throws Exception {
    try (MinorLoader loader = MinorLoader.of("1.36")) {
      List<String> missing =
          List.of(
              "spec.schedule",
              "spec.jobTemplate.spec.template.spec.restartPolicy",
              "spec.jobTemplate.spec.template.spec.containers");
      assertThat(Library.changedRequiredness()).containsExactly(false, missing, "g");
      assertThat(loader.call("changedRequiredness")).isEqualTo(List.of(false, missing, "g"));
    }
  }

  @Test
  void eachMinorKeepsEverySignatureOfTheTypesThatRemain() throws Exception {
    List<String> minors = MinorLoader.minors();
    Set<String> before = signatures(minors.get(0));
    for (String minor : minors.subList(1, minors.size())) {
      Set<String> now = signatures(minor);
      List<String> lost = new ArrayList<>(before);
      lost.removeIf(
          line ->
              now.contains(line)
                  || !now.contains(line.split(" ", 2)[0])
                  || line.matches(REMOVED_FIELDS));

      assertThat(before).hasSizeGreaterThan(20_000);
      assertThat(lost).as(minor).isEmpty();
      before = now;
    }
  }

  /** Each class's name, and that name before each of its public members. */
  private static Set<String> signatures(String minor) throws IOException, ClassNotFoundException {
    Set<String> lines = new TreeSet<>();
    Path root = MinorLoader.classes(minor);
    try (MinorLoader loader = MinorLoader.of(minor);
        Stream<Path> files = Files.walk(root)) {
      for (Path file :
          files.filter(each -> each.toString().matches(".*(?<!-info)\\.class")).toList()) {
        String name =
            root.relativize(file).toString().replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".");
        Class<?> type = Class.forName(name, false, loader);
        lines.add(name);
        Stream.<Member>concat(
                Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredFields()))
            .filter(member -> Modifier.isPublic(member.getModifiers()))
            .forEach(member -> lines.add(name + " " + member));
      }
    }
    return lines;
  }

  @Test
  void twoMinorsOnOneClassPathAreRefusedByName() throws IOException {
    try (MinorLoader loader = MinorLoader.of("1.36", "1.34")) {
      assertThatThrownBy(() -> loader.call("deployment"))
          .cause()
          .isInstanceOf(LinkageError.class)
          .hasMessageContaining("kindsmith-kubernetes-1.34 and kindsmith-kubernetes-1.36");
    }
  }
}
