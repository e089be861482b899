package dev.kindsmith.tests.importing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Changes an object at random along its CRD's schema. Types mostly stay right; values seldom do.
 */
final class Mutations {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final List<String> TEXTS = List.of("", "a", "True", "TCP", "Always", "Not valid!");

  /** Fields that a reused class may have where the schema's copy does not. */
  private static final List<String> STRANGERS =
      List.of("namespace", "hostnameOverride", "stopSignal", "generateName");

  private final Random random;

  Mutations(long seed) {
    random = new Random(seed);
  }

  ObjectNode of(JsonNode object, JsonNode schema) {
    ObjectNode changed = (ObjectNode) mutate(object, schema);
    List.of("apiVersion", "kind", "metadata").forEach(name -> changed.set(name, object.get(name)));
    return changed;
  }

  /** A missing value is made up. */
  private JsonNode mutate(JsonNode value, JsonNode schema) {
    if (schema.has("properties")) {
      return object(value, schema);
    } else if (schema.has("items")) {
      ArrayNode items = JSON.arrayNode();
      value.forEach(item -> items.add(mutate(item, schema.get("items"))));
      if (items.isEmpty()) {
        items.add(mutate(JSON.missingNode(), schema.get("items")));
      }
      return random.nextInt(8) == 0 ? items.add(items.get(0)) : items;
    } else if (!value.isMissingNode() && random.nextInt(10) > 0) {
      return value;
    }
    return switch (schema.path("type").asText()) {
      case "boolean" -> JSON.booleanNode(random.nextBoolean());
      case "object" -> JSON.objectNode();
      case "string" ->
          JSON.textNode(
              switch (schema.path("format").asText()) {
                case "date-time" -> "2026-01-01T00:00:00Z";
                case "byte" -> "YQ==";
                default -> TEXTS.get(random.nextInt(TEXTS.size()));
              });
      default -> JSON.numberNode(random.nextInt(4) - 1);
    };
  }

  private ObjectNode object(JsonNode value, JsonNode schema) {
    ObjectNode object = JSON.objectNode();
    int count = schema.get("properties").size();
    for (Map.Entry<String, JsonNode> field : schema.get("properties").properties()) {
      boolean isThere = value.has(field.getKey());
      if (isThere ? random.nextInt(20) > 0 : random.nextInt(count + 2) < 4) {
        object.set(field.getKey(), mutate(value.path(field.getKey()), field.getValue()));
      }
    }
    String stranger = STRANGERS.get(random.nextInt(STRANGERS.size()));
    if (random.nextInt(10) == 0 && !schema.get("properties").has(stranger)) {
      object.put(stranger, "x");
    }
    return object;
  }
}
