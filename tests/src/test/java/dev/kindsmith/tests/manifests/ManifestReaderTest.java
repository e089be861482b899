package dev.kindsmith.tests.manifests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.ManifestException;
import dev.kindsmith.Manifests;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMapPatch;
import dev.kindsmith.kubernetes.core.v1.Secret;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManifestReaderTest {
  private static final Manifests.Reader READER = Manifests.reader(Kinds.ALL);
  private static final String CONFIG_MAP =
      "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %s}\n";

  @TempDir Path folder;

  @Test
  void readsEachDocumentAsItsKind() throws IOException {
    Path file =
        write(
            "app.yaml",
            CONFIG_MAP.formatted("a") + "---\napiVersion: example.com/v1\nkind: Box\nsize: 3");

    List<K8sObject> objects = Manifests.reader(Kinds.ALL).read(file);

    assertThat(objects).hasExactlyElementsOfTypes(ConfigMap.class, GenericResource.class);
    assertThat(objects.get(1).asMap()).containsEntry("size", 3);
  }

  @Test
  void theFirstRegistryThatKnowsAKindWins() {
    String budget = "{apiVersion: policy/v1, kind: PodDisruptionBudget}";
    KindRegistry own = dev.kindsmith.example.ExampleKinds.ALL;
    assertThat(Manifests.reader(own, Kinds.ALL).parse(budget).get(0).getClass())
        .isIn(own.classes());
    assertThat(Manifests.reader(Kinds.ALL, own).parse(budget).get(0).getClass())
        .isIn(Kinds.ALL.classes());
  }

  @Test
  void listsAreFlattenedAndTypedOnesGiveTheirItemsAKind() {
    List<K8sObject> objects =
        READER.parse(
            """
            apiVersion: v1
            kind: List
            metadata: {resourceVersion: ""}
            items:
            - {apiVersion: v1, kind: Secret}
            - {apiVersion: v1, kind: ConfigMapList, items: [{metadata: {name: a}}]}
            - {apiVersion: example.com/v1, kind: BoxList, items: [{size: 1}]}
            - {apiVersion: v1, kind: PodList, items: null}
            """);
    assertThat(objects)
        .hasExactlyElementsOfTypes(Secret.class, ConfigMap.class, GenericResource.class);
    assertThat(objects)
        .extracting(object -> object.apiVersion() + " " + object.kind())
        .containsExactly("v1 Secret", "v1 ConfigMap", "example.com/v1 Box");
  }

  @Test
  void anObjectThatOnlyLooksLikeAListStaysWhole() {
    assertThat(
            READER.parse(
                "{apiVersion: a.io/v1, kind: Cart, items: [{sku: 1}]}\n---\n{apiVersion: a.io/v1, kind: AllowList, spec: {}}"))
        .extracting(K8sObject::kind)
        .containsExactly("Cart", "AllowList");
  }

  @Test
  void everyProblemOfAFileIsNamedWithItsLinePathAndNearestField() throws IOException {
    Path file =
        write(
            "app.yaml",
            """
            apiVersion: v1
            kind: Pod
            metadata: {name: web}
            spec:
              containers:
              - name: app
                imagepullPolicy: Always
            ---
            apiVersion: v1
            kind: ConfigMapList
            items:
            - data:
                country: NO
            """);
    assertThatThrownBy(() -> READER.read(file))
        .hasMessage(
            """
            %s:7: Pod "web" at spec.containers[0].imagepullPolicy: unknown field; did you mean "imagePullPolicy"?
            %1$s:13: ConfigMap at data.country: expected a string, but found a boolean; put the value in quotes\
            """
                .formatted(file))
        .isInstanceOfSatisfying(
            ManifestException.class,
            e ->
                assertThat(List.<Object>of(e.source(), e.line(), e.path()))
                    .containsExactly(file.toString(), 7, "spec.containers[0].imagepullPolicy"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          just text                                              | expected an object with an apiVersion and a kind
          [{apiVersion: v1, kind: Pod}]                          | expected an object with an apiVersion and a kind
          {apiVersion: v1}                                       | kind: every object needs this field
          {apiVersion: 1, kind: Pod}                             | apiVersion: expected a string
          {apiversion: v1, kind: Pod}                            | apiversion: unknown field; did you mean "apiVersion"?
          {apiVersion: v1, kind: List, item: []}                 | List at item: unknown field; did you mean "items"?
          {apiVersion: v1, kind: List, items: {}}                | List at items: expected an array
          {apiVersion: v1, kind: List, items: [{kind: Pod}]}     | List item 0 at apiVersion: every object needs this field
          {apiVersion: a.io/v1, kind: Box, metadata: {label: a}} | Box at metadata.label: unknown field; did you mean "labels"?
          {apiVersion: v1, kind: Secret, data: {a: hunter2!}}    | Secret at data.a: expected base64
          """)
  void whatIsNotAnObjectOfItsKindIsRefused(String text, String problem) {
    assertThatThrownBy(() -> READER.parse(text))
        .isInstanceOf(ManifestException.class)
        .hasMessageStartingWith("<text>:1: " + problem)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aLenientReaderKeepsUnknownFieldsButNotWrongTypes() {
    assertThat(READER.lenient().parse(CONFIG_MAP.formatted("a") + "colour: red").get(0).asMap())
        .containsEntry("colour", "red");
    assertThatThrownBy(() -> READER.lenient().parse(CONFIG_MAP.formatted("1")))
        .hasMessageContaining("metadata.name");
  }

  @Test
  void theListOfProblemsHasAnEnd() {
    String fields =
        IntStream.range(0, 10_000).mapToObj("f%d: 1\n"::formatted).collect(Collectors.joining());
    assertThatThrownBy(() -> READER.parse(CONFIG_MAP.formatted("a") + fields))
        .message()
        .hasLineCount(21)
        .endsWith("more problems than these 20.");
  }

  @Test
  void anEndlessStreamIsRefusedAtTheSizeLimit() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 0;
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            return length;
          }
        };
    assertThatThrownBy(() -> READER.read(endless, "stdin"))
        .hasMessage("stdin:1: The input is larger than the limit of 128 MiB.");
  }

  @Test
  void aFolderGivesItsManifestsInTheOrderOfTheirNames() throws IOException {
    write("b.yml", CONFIG_MAP.formatted("b"));
    write(
        "a.json",
        "{\"apiVersion\": \"v1\", \"kind\": \"Secret\", \"metadata\": {\"name\": \"a\"}}");
    write("notes.txt", "not a manifest");
    assertThat(READER.read(folder))
        .extracting(object -> object.metadata().name().orElseThrow())
        .containsExactly("a", "b");
    assertThatThrownBy(() -> READER.read(folder.resolve("absent.yaml")))
        .isInstanceOf(NoSuchFileException.class);
  }

  @Test
  void writesAnyVariantWithQuotesWhereKubectlNeedsThem() {
    ConfigMapArgs args =
        ConfigMapArgs.builder().putData("no", "0644").putData("size", "1e3").build();
    ConfigMapPatch patch = ConfigMapPatch.builder().removeData("old").build();

    String yaml = Manifests.toYaml(args, patch);

    assertThat(yaml)
        .isEqualTo(
            """
            apiVersion: v1
            kind: ConfigMap
            data:
              "no": "0644"
              size: "1e3"
            ---
            apiVersion: v1
            kind: ConfigMap
            data:
              old: null
            """);
    assertThatThrownBy(() -> Manifests.toYaml("text")).hasMessageContaining("java.lang.String");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
