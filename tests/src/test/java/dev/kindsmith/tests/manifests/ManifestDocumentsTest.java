package dev.kindsmith.tests.manifests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.kindsmith.FieldPath;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.KubernetesMinor;
import dev.kindsmith.ManifestDocument;
import dev.kindsmith.ManifestDocuments;
import dev.kindsmith.ManifestException;
import dev.kindsmith.ManifestProblem;
import dev.kindsmith.Manifests;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.tests.samples.Gizmo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManifestDocumentsTest {
  private static final Manifests.Reader READER =
      Manifests.reader(Kinds.ALL, KindRegistry.of(Gizmo.class));
  private static final String CONFIG_MAP =
      "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %s}\n";

  @TempDir Path folder;

  @Test
  void everySortOfProblemIsDataAndStopsNothing() throws IOException {
    write(
        "a.yaml",
        """
        apiVersion: v1
        kind: Pod
        metadata: {name: web}
        spec:
          priority: high
          hostNetwork: 1
          containers:
          - image: a
            image: b
            imagepullPolicy: Always
        ---
        a: [
        ---
        apiVersion: cluster.example.com/v1
        kind: Gizmo
        metadata: {name: My_App}
        spec:
          size: -1
        """);
    write(
        "b.json",
        "{\"apiVersion\": \"v1\", \"kind\": \"Secret\",\n\"data\": {\"p\": \"hunter2!\"},\n\"kind\": \"Secret\"}");

    List<ManifestDocument> documents = READER.documents(folder).toList();

    assertThat(documents)
        .map(document -> document.object().isPresent())
        .containsExactly(false, false, true, false);
    assertThat(documents)
        .flatMap(ManifestDocument::problems)
        .map(problem -> problem.line() + " " + problem.fieldPath())
        .containsExactly(
            "5 spec.priority",
            "6 spec.hostNetwork",
            "8 spec.containers[0].name",
            "9 spec.containers[0].image",
            "10 spec.containers[0].imagepullPolicy",
            "13 ",
            "16 metadata.name",
            "18 spec.size",
            "2 data.p",
            "3 kind");
    assertThat(problems(READER))
        .contains(
            "a.yaml:9: Pod \"web\" at spec.containers[0].image: the key is repeated, and its value on line 8 is lost")
        .noneMatch(text -> text.contains("hunter2"));
  }

  @Test
  void aValidObjectHasLinesEvenAsAListsItem() throws IOException {
    write(
        "list.yaml",
        """
        apiVersion: v1
        kind: List
        items:
        - &base {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}
        - <<: *base
          metadata:
            name: b
            name: c
          data:
            a.b: c
        """);

    List<ManifestDocument> documents = READER.documents(folder).toList();

    assertThat(documents.get(0).problems()).isEmpty();
    assertThat(documents.get(1).problems())
        .map(ManifestProblem::fieldPath)
        .containsExactly(FieldPath.parse("metadata.name"));
    assertThat(Stream.of("", "data[\"a.b\"]", "data.absent"))
        .map(path -> documents.get(1).line(FieldPath.parse(path)))
        .containsExactly(5, 10, 9);
    assertThat(documents.get(1).source()).endsWith("list.yaml");
  }

  @Test
  void thereIsNoCapOnProblems() throws IOException {
    write(
        "a.yaml",
        CONFIG_MAP.formatted("a")
            + IntStream.range(0, 50_000)
                .mapToObj("f%d: 1\n"::formatted)
                .collect(Collectors.joining()));

    assertThat(problems(READER)).hasSize(50_000).last().asString().startsWith("a.yaml:50003:");
  }

  @Test
  void otherFilesAreToldFromBrokenManifests() throws IOException {
    write("base/app.yaml", CONFIG_MAP.formatted("a"));
    write("base/kustomization.yaml", "resources: [app.yaml]");
    write("chart/Chart.yaml", "apiVersion: v2\nname: shop");
    write("chart/templates/app.yaml", CONFIG_MAP.formatted("'{{ .Release.Name }}'"));
    write("chart/values.yaml", "kind: Deployment\nreplicas: 2");
    write("ci.json", "[{\"op\": \"remove\"}]");
    write("loose.yaml", "apiVersion: v1\nkind: ConfigMap\ndata:\n  a: {{ a }}\n");
    write("prod/kustomization.yml", "patches: [{path: fewer.yaml}]");
    write(
        "prod/fewer.yaml",
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a}\nspec: {replicas: 1, strategy: {$patch: replace}}");
    write(".git/a.yaml", "[");
    assertThat(
            READER.documents(folder).stream().map(document -> document.skipReason().orElse("read")))
        .containsExactly(
            "read",
            "a kustomization",
            "a Helm chart's description",
            "a Helm template",
            "a Helm chart's values",
            "YAML or JSON that is no Kubernetes object",
            "a template that was not rendered",
            "read",
            "a kustomization");
    assertThat(problems(READER)).isEmpty();
    for (String template : List.of("chart/templates/app.yaml", "loose.yaml")) {
      assertThatThrownBy(() -> READER.recursive().read(folder))
          .hasMessageContainingAll(template, " template");
      Files.delete(folder.resolve(template));
    }
    assertThat(READER.recursive().read(folder)).map(K8sObject::kind).containsExactly("ConfigMap");
    assertThat(READER.read(folder.resolve("base"))).hasSize(1);
    assertThat(READER.read(folder.resolve("prod"))).isEmpty();

    write("x/1.yaml", "apiversion: v1\nkind: Pod");
    write("x/2.yaml", "metadata: {name: a}");
    write("x/3.yaml", "note: stray\n---\n" + CONFIG_MAP.formatted("a"));
    write("x/4.yaml", "data:\n  t: |\n    {{ define }}\n    a\n    b\n    c\n x: 1");

    assertThat(problems(READER))
        .map(text -> text.substring(2, 10))
        .containsExactly("1.yaml:1", "2.yaml:1", "2.yaml:1", "3.yaml:1", "4.yaml:7");
  }

  @Test
  void noLinkLeadsOutOfTheFolderOrRoundALoop(@TempDir Path outside) throws IOException {
    Files.writeString(outside.resolve("secret.yaml"), CONFIG_MAP.formatted("outside"));
    Path inside = write("a/app.yaml", CONFIG_MAP.formatted("inside"));
    Files.createSymbolicLink(folder.resolve("a/loop"), folder);
    Files.createSymbolicLink(folder.resolve("out"), outside);
    Files.createSymbolicLink(folder.resolve("out.yaml"), outside.resolve("secret.yaml"));
    Files.createSymbolicLink(folder.resolve("again.yaml"), inside);
    Files.createSymbolicLink(folder.resolve("self.yaml"), folder.resolve("self.yaml"));

    assertThat(READER.recursive().read(folder))
        .map(object -> object.metadata().name().orElseThrow())
        .containsExactly("inside");
    assertThat(problems(READER)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      apps/v1            | Deploymnet        | 2 | did you mean "Deployment"?         | 1
      v1                 | Deployment        | 1 | did you mean apps/v1 Deployment?   | 1
      app/v1             | Deployment        | 1 | did you mean apps/v1 Deployment?   | 1
      extensions/v1beta1 | Ingress           | 1 | networking.k8s.io/v1               | 1
      policy/v1beta1     | PodSecurityPolicy | 1 | 1.25                               | 1
      other.example/v1   | Zebra             | 2 | no registry has other.example/v1   | 0
      network.k8s.io/v1  | NetworkPolicy     | 1 | networking.k8s.io/v1               | 1
      networking.k8.io/v1 | Zebra             | 2 | no registry has                    | 1
      rbac.k8s.io/v1     | Role              | 1 | rbac.authorization.k8s.io/v1       | 1
      networking.k8s/v1  | Ingress           | 1 | networking.k8s.io/v1               | 1
      apps.k8s.io/v1     | Deployment        | 1 | apps/v1                            | 1
      apps.kruise.io/v1  | StatefulSet       | 1 | no registry has                    | 0
      networking.gke.io/v1 | Network           | 2 | no registry has                    | 0
      scheduling.x-k8s.io/v1 | Queue             | 2 | no registry has                    | 0
      autoscaling.k8s.io/v1 | VerticalPodAutoscaler | 2 | no registry has                    | 0
      """)
  void anUnknownKindInAKnownOrNearlyKnownGroupIsRefused(
      String apiVersion, String kind, int line, String words, int mistakes) throws IOException {
    write("a.yaml", "apiVersion: %s\nkind: %s\n---\n".formatted(apiVersion, kind).repeat(2));

    assertThat(problems(READER.knownKindsOnly()))
        .hasSize(2)
        .first()
        .asString()
        .startsWith("a.yaml:" + line)
        .contains(words);
    assertThatThrownBy(() -> READER.knownKindsOnly().read(folder)).hasMessageContaining(words);
    assertThat(problems(READER)).hasSize(2 * mistakes).allMatch(text -> text.contains(words));
    assertThat(catchThrowable(() -> READER.read(folder)) instanceof ManifestException)
        .isEqualTo(mistakes > 0);
    assertThat(READER.lenient().read(folder)).hasSize(2);
    assertThat(problems(READER.lenient())).isEmpty();
  }

  @Test
  void aFolderWithManifestsOnlyInSubfoldersIsNotReadAsEmpty() throws IOException {
    write("base/a.yaml", CONFIG_MAP.formatted("a"));

    assertThatThrownBy(() -> Manifests.reader().read(folder)).hasMessageContaining("recursive()");
  }

  @Test
  void aDocumentSaysWhatATargetMinorDeprecates() throws IOException {
    write(
        "a.yaml",
        "kind: CronJob\napiVersion: batch/v1beta1\n---\napiVersion: v1\nkind: Pod\nspec:\n  containers: []\n  serviceAccount: a");
    List<ManifestDocument> documents = READER.documents(folder).toList();

    assertThat(documents.get(0).deprecationsIn(KubernetesMinor.parse("1.20"))).isEmpty();
    assertThat(documents)
        .flatMap(document -> document.deprecationsIn(KubernetesMinor.parse("1.34")))
        .satisfiesExactly(
            kind -> assertThat(kind.toString()).contains(":2:", "1.25", "batch/v1 "),
            field -> assertThat(field.toString()).contains(":8:", "serviceAccountName"));
  }

  @Test
  void aStreamIsReadOnlyAsFarAsItIsAsked() {
    for (String document :
        List.of(
            CONFIG_MAP.formatted("a") + "---\n",
            "{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"data\":{\"a\":\"}\\\"\"}}")) {
      ByteArrayInputStream in = new ByteArrayInputStream(document.repeat(20_000).getBytes(UTF_8));
      ManifestDocuments documents = READER.documents(in, "stdin");

      assertThat(documents.stream().limit(3))
          .hasSize(3)
          .allMatch(read -> read.object().isPresent());
      assertThat(in.available()).isGreaterThan(document.length() * 19_000);
      assertThatThrownBy(documents::toList).hasMessageContaining("has been read");
    }
  }

  private List<String> problems(Manifests.Reader reader) throws IOException {
    return reader.documents(folder).stream()
        .flatMap(document -> document.problems().stream())
        .map(problem -> problem.toString().substring(folder.toString().length() + 1))
        .toList();
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
