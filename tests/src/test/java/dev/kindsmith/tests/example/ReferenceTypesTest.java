package dev.kindsmith.tests.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.example.ExampleKinds;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReferenceTypesTest {
  static Stream<String> referenceTypes() {
    return SharedData.json("reference-types.json").get("types").properties().stream()
        .filter(
            type ->
                type.getValue().get("in_reference").asBoolean()
                    || type.getKey().startsWith("policy/v1beta1:PodDisruptionBudgetS"))
        .map(Map.Entry::getKey);
  }

  @Test
  void theExampleHasTheReferenceFieldsAndRequiresTheSameOnes() throws ReflectiveOperationException {
    JsonNode types = SharedData.json("reference-types.json").get("types");
    List<String> ids = referenceTypes().toList();
    assertThat(ids).hasSize(40);
    for (String id : ids) {
      Set<String> fields = new TreeSet<>();
      Set<String> required = new TreeSet<>();
      for (JsonNode field : types.get(id).get("fields")) {
        fields.add(field.get("wire").asText());
        if (field.get("required").asBoolean()) {
          required.add(field.get("wire").asText());
        }
      }
      String name = id.replaceFirst("(\\w+)[^/]*/(\\w+):", "dev.kindsmith.example.$1.$2.");

      assertThat(accessors(Class.forName(name))).as(id).isEqualTo(fields);
      assertThat(accessors(Class.forName(name + "Patch"))).as(id).isEqualTo(fields);
      assertThat(missingFromEmpty(Class.forName(name + "Args"))).as(id).isEqualTo(required);
    }
  }

  @Test
  void fixturesComeBackEqualThroughEveryMapper() throws IOException {
    ObjectMapper two = new ObjectMapper();
    tools.jackson.databind.ObjectMapper three = new tools.jackson.databind.ObjectMapper();
    Set<String> ids = referenceTypes().collect(Collectors.toSet());
    int seen = 0;
    for (Map.Entry<String, JsonNode> entry : SharedData.json("roundtrip/index.json").properties()) {
      JsonNode about = entry.getValue();
      if (ids.contains(about.path("reference_type").asText())) {
        seen++;
        byte[] json = Files.readAllBytes(SharedData.path("roundtrip/" + entry.getKey()));
        Class<? extends K8sObject> type =
            ExampleKinds.ALL
                .find(about.get("apiVersion").asText(), about.get("kind").asText())
                .orElseThrow();

        for (byte[] written :
            List.of(
                K8sJson.write(K8sJson.read(json, type)),
                two.writeValueAsBytes(two.readValue(json, type)),
                three.writeValueAsBytes(three.readValue(json, type)))) {
          assertThat(two.readTree(written)).as(entry.getKey()).isEqualTo(two.readTree(json));
        }
      }
    }
    assertThat(seen).isEqualTo(11);
  }

  private static Set<String> accessors(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
        .filter(
            method -> Modifier.isPublic(method.getModifiers()) && method.getParameterCount() == 0)
        .map(Method::getName)
        .filter(name -> !name.matches("builder|toBuilder|toArgs|toPatch"))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static Set<String> missingFromEmpty(Class<?> args) {
    try {
      K8sJson.read("{}", args);
      return Set.of();
    } catch (MissingFieldException missing) {
      return new TreeSet<>(missing.fields());
    }
  }
}
