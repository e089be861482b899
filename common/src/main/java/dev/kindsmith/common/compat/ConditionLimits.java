package dev.kindsmith.common.compat;

import java.util.List;
import java.util.Map;

/** The limits that Kubernetes' conventions put on the fields of a condition. */
public final class ConditionLimits {
  public static final String TYPE_PATTERN =
      "^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$";
  public static final String REASON_PATTERN = "^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$";
  public static final int TYPE_LENGTH = 316;
  public static final int REASON_LENGTH = 1024;
  public static final int MESSAGE_LENGTH = 32_768;

  private static final Map<String, Map<String, Object>> BY_FIELD =
      Map.of(
          "type", Map.of("pattern", TYPE_PATTERN, "maxLength", TYPE_LENGTH),
          "status", Map.of("enum", List.of("True", "False", "Unknown")),
          "reason", Map.of("pattern", REASON_PATTERN, "minLength", 1, "maxLength", REASON_LENGTH),
          "message", Map.of("maxLength", MESSAGE_LENGTH),
          "observedGeneration", Map.of("minimum", 0),
          "lastTransitionTime", Map.of());

  private ConditionLimits() {}

  /**
   * The schema of an object's field, with the usual limits if the object is a condition. Gaining
   * them harms no stored object: it reads as before, and a server forgives a value that a write
   * leaves alone.
   */
  static OpenApiNode assumed(OpenApiNode object, String field) {
    OpenApiNode schema = object.property(field);
    if (object.properties().keySet().equals(BY_FIELD.keySet())) {
      for (Map.Entry<String, Object> limit : BY_FIELD.getOrDefault(field, Map.of()).entrySet()) {
        schema = schema.withIfAbsent(limit.getKey(), limit.getValue());
      }
    }
    return schema;
  }
}
