package dev.kindsmith.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.common.value.Trees;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Rewrites one server's answers so that another's can be equal. Ids and versions are numbered as
 * they appear, so a needless new version still shows. Times and the wording of messages go.
 */
final class Neutralizer {
  private static final Pattern UID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
  private static final Set<String> TIMES = Set.of("creationTimestamp", "deletionTimestamp");

  private final Map<String, Integer> ids = new HashMap<>();
  private final boolean comparesVersions;
  private boolean endsADeletion;

  Neutralizer(boolean comparesVersions) {
    this.comparesVersions = comparesVersions;
  }

  Object neutral(Endpoint.Heard heard) {
    JsonNode metadata = heard.body().path("metadata");
    endsADeletion = metadata.has("deletionTimestamp") && metadata.path("finalizers").isEmpty();
    Object body = neutral("", Endpoint.MAPPER.convertValue(heard.body(), Object.class));
    List<String> unknownFields =
        heard.warnings().stream()
            .filter(text -> text.matches(".*(unknown|duplicate) field.*"))
            .sorted()
            .toList();
    return List.of(heard.code(), body, unknownFields);
  }

  private Object neutral(String field, Object value) {
    if (value instanceof List<?> items) {
      Stream<Object> neutral = items.stream().map(item -> neutral(field, item));
      // The order of managedFields depends on their times. A cause may have several wordings.
      return field.equals("managedFields") || field.equals("causes")
          ? neutral.distinct().sorted(Comparator.comparing(Object::toString)).toList()
          : neutral.toList();
    } else if (value instanceof Map<?, ?>) {
      return object(field, new TreeMap<>(Trees.object(value)));
    } else if (value instanceof String text) {
      return TIMES.contains(field)
          ? "time"
          : field.equals("resourceVersion")
              ? id("version " + (comparesVersions ? text : ""))
              : withoutUids(text);
    }
    return value;
  }

  private Map<String, Object> object(String field, Map<String, Object> fields) {
    if (field.equals("managedFields")) {
      fields.remove("time");
    } else if (field.equals("causes") || "Status".equals(fields.get("kind"))) {
      fields.remove("message");
      fields.remove("details", Map.of());
    } else if (fields.containsKey("items") && fields.containsKey("metadata")) {
      Map<String, Object> metadata = new TreeMap<>(Trees.object(fields.get("metadata")));
      metadata.remove("resourceVersion");
      metadata.computeIfPresent("continue", (name, token) -> !token.equals(""));
      fields.put("metadata", metadata);
    } else if (endsADeletion && field.equals("metadata")) {
      // The answer to an apply that ends a deletion is never stored, so it still has empty values.
      fields.values().removeIf(value -> Map.of().equals(value) || List.of().equals(value));
    } else if (fields.get("generateName") instanceof String prefix && fields.containsKey("name")) {
      fields.compute("name", (key, name) -> name.toString().matches(prefix + "\\w{5}"));
    }
    Map<String, Object> neutral = new TreeMap<>();
    fields.forEach((name, value) -> neutral.put(withoutUids(name), neutral(name, value)));
    return neutral;
  }

  private String withoutUids(String text) {
    return UID.matcher(text).replaceAll(found -> id(found.group()));
  }

  private String id(String text) {
    return "id" + ids.computeIfAbsent(text, unseen -> ids.size());
  }

  /** A copy, for an answer that may be thrown away. */
  Neutralizer copy() {
    Neutralizer copy = new Neutralizer(comparesVersions);
    copy.ids.putAll(ids);
    return copy;
  }
}
