package dev.kindsmith.tests.manifests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManifestException;
import dev.kindsmith.Manifests;
import dev.kindsmith.ResourceType;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Real files, and files made from reported faults, against kubectl's reading of them. */
class RealManifestsTest {
  private static final Manifests.Reader READER = Manifests.reader(Kinds.ALL);
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final String WITH_PLACEHOLDER = "gke-01-basic-cluster-webhook";

  @Test
  void everyManifestReadsAsKubectlReadsIt() throws IOException {
    JsonNode index = SharedData.json("manifests-index.json");
    assertThat(index).hasSize(110);
    for (Map.Entry<String, JsonNode> entry : index.properties()) {
      String name = entry.getKey();
      Path file = SharedData.path("manifests/" + name + ".yaml");
      JsonNode misspelt = entry.getValue().get("unknown_fields");
      for (JsonNode field : misspelt) {
        String path = field.asText().replaceFirst("^\\[\\d+]\\.", "");
        assertThatThrownBy(() -> READER.read(file)).hasMessageContaining(path + ": unknown field");
      }
      if (name.equals(WITH_PLACEHOLDER)) {
        assertThatThrownBy(() -> READER.lenient().read(file))
            .hasMessageContainingAll("caBundle", "base64");
        continue;
      }
      Manifests.Reader reader = misspelt.isEmpty() ? READER : READER.lenient();
      List<K8sObject> objects = reader.read(file);
      assertSame(name, objects, SharedData.json("manifests/" + name + ".json"));
      assertThat(reader.parse(Manifests.toYaml(objects))).as(name).isEqualTo(objects);
    }
  }

  @Test
  void everyYamlCaseHolds() throws IOException {
    List<Path> cases;
    try (Stream<Path> all = Files.list(SharedData.path("cases"))) {
      cases = all.filter(path -> path.getFileName().toString().startsWith("yaml-")).toList();
    }
    assertThat(cases).hasSizeGreaterThanOrEqualTo(13);
    for (Path folder : cases) {
      Path input = folder.resolve("input.yaml");
      if (Files.exists(folder.resolve("error.txt"))) {
        assertThatThrownBy(() -> READER.read(input))
            .isInstanceOf(ManifestException.class)
            .hasMessageContaining(Files.readString(folder.resolve("error.txt")).strip());
      } else {
        assertSame(
            input.toString(),
            READER.read(input),
            MAPPER.readTree(folder.resolve("expected.json").toFile()));
      }
    }
  }

  @Test
  void kubectlReadsBackWhatIsWritten() throws IOException {
    String[] pieces = {
      " ", "\n", "\t", "\r", "0", "7", ".", "e", "x", "_", "-", "---", ":", "#", "'", "\"", "\\",
      "no", "y", "~", "<<", "|", "*", "{", "é", "😀", "\u0085", "\u2028", "\ufeff", "\0"
    };
    Random random = new Random(1);
    List<Object> values =
        new ArrayList<>(List.of(0.1, 1e-7, 1e21, Long.MIN_VALUE, List.of(), Map.of()));
    for (int i = 0; i < 5000; i++) {
      String text =
          random
              .ints(random.nextInt(5), 0, pieces.length)
              .mapToObj(n -> pieces[n])
              .collect(Collectors.joining());
      values.add(Map.of(text, text));
    }
    GenericResource object =
        GenericResource.fromMap(
            Map.of(
                "apiVersion",
                "a.io/v1",
                "kind",
                "Box",
                "metadata",
                Map.of("name", "a"),
                "values",
                values));

    String json =
        Cluster.get()
            .kubectlWithInput(
                Manifests.toYaml(object), "annotate", "--local", "-f", "-", "a=b", "-o", "json")
            .ok();

    assertThat(MAPPER.readTree(json).get("values")).isEqualTo(MAPPER.valueToTree(values));
  }

  private static void assertSame(String name, List<K8sObject> objects, JsonNode expected)
      throws IOException {
    assertThat(objects).as(name).hasSameSizeAs(expected);
    for (int i = 0; i < objects.size(); i++) {
      K8sObject object = objects.get(i);
      JsonNode actual = MAPPER.readTree(K8sJson.write(object));
      if (!(object instanceof GenericResource)
          && !ResourceType.of(object.getClass()).isNamespaced()) {
        // kubectl drops a namespace on a cluster-scoped object, and the reader keeps it.
        ((ObjectNode) actual.get("metadata")).remove("namespace");
      }
      assertThat(actual).as("%s, object %d", name, i).isEqualTo(expected.get(i));
    }
  }
}
