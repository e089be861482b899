package dev.kindsmith.benchmarks;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shorthand for writing JSON as ordered maps. */
final class SampleJson {
  /** The fields by which managed fields name the items of each keyed list. */
  private static final Map<String, List<String>> LIST_KEYS =
      Map.of(
          "containers", List.of("name"),
          "env", List.of("name"),
          "volumes", List.of("name"),
          "volumeMounts", List.of("mountPath"),
          "ports", List.of("containerPort", "protocol"),
          "conditions", List.of("type"),
          "podIPs", List.of("ip"),
          "ownerReferences", List.of("uid"));

  private SampleJson() {}

  /** An object from alternating keys and values. */
  static Map<String, @Nullable Object> object(@Nullable Object... members) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < members.length; i += 2) {
      object.put((String) members[i], members[i + 1]);
    }
    return object;
  }

  /** A managed-fields entry that owns everything in the object. */
  static Map<String, @Nullable Object> managed(
      String manager, String apiVersion, String time, Map<String, ?> owned) {
    Map<String, @Nullable Object> entry =
        object(
            "manager",
            manager,
            "operation",
            "Update",
            "apiVersion",
            apiVersion,
            "time",
            time,
            "fieldsType",
            "FieldsV1",
            "fieldsV1",
            members(owned));
    if (owned.containsKey("status")) {
      entry.put("subresource", "status");
    }
    return entry;
  }

  private static Map<String, Object> members(Map<?, ?> object) {
    Map<String, Object> fields = new TreeMap<>();
    object.forEach((name, value) -> fields.put("f:" + name, fieldSet(name.toString(), value)));
    return fields;
  }

  private static Map<String, Object> fieldSet(String name, @Nullable Object value) {
    Map<String, Object> fields =
        value instanceof Map<?, ?> object ? members(object) : new TreeMap<>();
    List<String> keys = LIST_KEYS.get(name);
    if (keys != null && value instanceof List<?> items) {
      for (Object item : items) {
        Map<Object, Object> key = new TreeMap<>((Map<?, ?>) item);
        key.keySet().retainAll(keys);
        fields.put(
            "k:" + K8sJson.writeString(key),
            fieldSet("", name.equals("ownerReferences") ? null : item));
      }
    }
    if (!fields.isEmpty()) {
      fields.put(".", Map.of());
    }
    return fields;
  }

  /** The value with the keys of every object in alphabetical order. */
  static @Nullable Object sorted(@Nullable Object value) {
    if (value instanceof Map<?, ?> object) {
      Map<Object, @Nullable Object> copy = new TreeMap<>();
      object.forEach((key, member) -> copy.put(key, sorted(member)));
      return copy;
    }
    return value instanceof List<?> items ? items.stream().map(SampleJson::sorted).toList() : value;
  }

  /** The JSON as {@code kubectl get -o json} lays it out. */
  static byte[] indented(byte[] compact) {
    DefaultIndenter fourSpaces = new DefaultIndenter("    ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    try {
      ObjectMapper mapper = new ObjectMapper();
      return mapper
          .writer(
              new DefaultPrettyPrinter(separators)
                  .withObjectIndenter(fourSpaces)
                  .withArrayIndenter(fourSpaces))
          .writeValueAsBytes(mapper.readTree(compact));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
