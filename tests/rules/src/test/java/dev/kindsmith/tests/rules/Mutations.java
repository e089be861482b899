package dev.kindsmith.tests.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Small random changes to an object, guided by its schema so that most reach a rule. */
final class Mutations {
  private static final List<String> TEXTS =
      List.of(
          "",
          "a",
          "A b",
          "/",
          "/a/../b",
          "*.example.com",
          "10.0.0.1",
          "1s",
          "1h",
          "Service",
          "core",
          "http://a",
          "x".repeat(300));
  private static final List<Long> NUMBERS = List.of(-1L, 0L, 1L, 2L, 80L, 101L, 70_000L);

  private final Random random;

  private record Spot(JsonNode value, JsonNode schema) {}

  Mutations(long seed) {
    random = new Random(seed);
  }

  /** A copy with one or two changes to its spec. */
  ObjectNode of(ObjectNode object, JsonNode schema) {
    ObjectNode copy = object.deepCopy();
    for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
      List<Spot> spots = new ArrayList<>();
      collect(copy.path("spec"), schema.at("/properties/spec"), spots);
      if (!spots.isEmpty()) {
        change(pick(spots));
      }
    }
    return copy;
  }

  private static void collect(JsonNode value, JsonNode schema, List<Spot> spots) {
    if (value.isContainerNode()) {
      spots.addAll(
          Collections.nCopies(
              schema.has("x-kubernetes-validations") ? 4 : 1, new Spot(value, schema)));
      value
          .properties()
          .forEach(field -> collect(field.getValue(), child(schema, field.getKey()), spots));
      if (value.isArray()) {
        value.forEach(item -> collect(item, schema.path("items"), spots));
      }
    }
  }

  private void change(Spot spot) {
    if (spot.value instanceof ArrayNode list) {
      switch (list.isEmpty() ? 0 : random.nextInt(3)) {
        case 0 -> list.add(make(spot.schema.path("items")));
        case 1 -> list.add(list.get(random.nextInt(list.size())).<JsonNode>deepCopy());
        default -> list.remove(random.nextInt(list.size()));
      }
      return;
    }
    ObjectNode object = (ObjectNode) spot.value;
    List<String> names = names(random.nextBoolean() ? object : spot.schema.path("properties"));
    String name = names.isEmpty() ? "extra" : pick(names);
    switch (random.nextInt(12)) {
      case 0, 1 -> object.remove(name);
      case 2 -> object.putNull(name);
      case 3 -> object.put(name, true);
      default -> object.set(name, make(child(spot.schema, name)));
    }
  }

  private JsonNode make(JsonNode schema) {
    if (schema.has("enum")) {
      return schema.get("enum").get(random.nextInt(schema.get("enum").size()));
    }
    return switch (schema.path("type").asText()) {
      case "object" -> {
        ObjectNode object = Server.JSON.createObjectNode();
        schema
            .path("required")
            .forEach(name -> object.set(name.asText(), make(child(schema, name.asText()))));
        yield object;
      }
      case "array" -> Server.JSON.createArrayNode().add(make(schema.path("items")));
      case "boolean" -> Server.JSON.valueToTree(random.nextBoolean());
      case "integer", "number" -> Server.JSON.valueToTree(pick(NUMBERS));
      default -> Server.JSON.valueToTree(random.nextBoolean() ? "a" : pick(TEXTS));
    };
  }

  private static JsonNode child(JsonNode schema, String name) {
    return schema.has("properties")
        ? schema.get("properties").path(name)
        : schema.path("additionalProperties");
  }

  private static List<String> names(JsonNode object) {
    return object.properties().stream().map(Map.Entry::getKey).toList();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
