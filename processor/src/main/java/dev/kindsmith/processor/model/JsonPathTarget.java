package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a JSONPath leads in a schema.
 *
 * @param kind of the value; null if the path is wrong or goes where the schema does not
 * @param simple whether the path has only names: no index, wildcard or filter
 * @param problem why the path names no field, or null
 */
public record JsonPathTarget(@Nullable ValueKind kind, boolean simple, @Nullable String problem) {
  private static final Pattern STEP =
      Pattern.compile(
          "\\.(?<name>(?:\\\\.|[^.\\[\\]\\\\*\\s])++)|\\.?\\['(?<quoted>[^']++)']"
              + "|\\[(?<index>[-\\d:, ]++)]|(?<every>\\[\\*]|\\.\\*)|\\[\\?\\((?<filter>.+?)\\)]");
  private static final Pattern FILTER_OPERAND = Pattern.compile("^\\s*@([^\\s=!<>]*+)");

  /** Follows a path from a place. */
  public static JsonPathTarget of(SchemaCursor start, String path) {
    SchemaCursor place = start;
    boolean simple = true;
    Matcher step = STEP.matcher(path);
    for (int at = 0; at < path.length(); at = step.end()) {
      if (path.startsWith("..", at)) {
        return new JsonPathTarget(null, false, null);
      }
      if (!step.region(at, path.length()).lookingAt()) {
        return wrong(
            "it cannot be read from \""
                + path.substring(at)
                + "\" on; write it like .spec.ports[0].name");
      }
      String name =
          step.group("name") != null ? step.group("name").replace("\\", "") : step.group("quoted");
      simple &= name != null;
      String before = at == 0 ? "the value" : path.substring(0, at);
      boolean entersObject = name != null || step.group("every") != null;
      if (!place.isDescribed() || place.isFreeForm() || place.is(ValueKind.GENERIC_RESOURCE)) {
        place = SchemaCursor.UNKNOWN;
      } else if (place.is(ValueKind.STRUCT) && entersObject) {
        ObjectType struct = place.struct();
        if (struct != null
            && name != null
            && !place.fields().containsKey(name)
            && !place.keepsUnknown()) {
          return wrong(noField(struct, name));
        }
        place = name == null ? SchemaCursor.UNKNOWN : place.child(name);
      } else if (place.is(ValueKind.MAP) && entersObject) {
        place = Objects.requireNonNull(place.element());
      } else if (place.is(ValueKind.LIST) && name == null) {
        place = place.item();
        Matcher operand =
            FILTER_OPERAND.matcher(Objects.requireNonNullElse(step.group("filter"), ""));
        String problem = operand.find() ? of(place, operand.group(1)).problem() : null;
        if (problem != null) {
          return wrong(problem);
        }
      } else if (place.is(ValueKind.LIST)) {
        return wrong(before + " is a list, so an index or a filter must follow it");
      } else {
        return wrong(before + (name == null ? " is not a list" : " has no fields"));
      }
    }
    return new JsonPathTarget(place.is(ValueKind.JSON) ? null : place.kind(), simple, null);
  }

  /** The type of a printer column that shows the value. */
  public String columnType() {
    if (kind == null) {
      return "string";
    }
    return switch (kind) {
      case INT, LONG -> "integer";
      case DOUBLE -> "number";
      case BOOLEAN -> "boolean";
      case TIME, MICRO_TIME -> "date";
      default -> "string";
    };
  }

  private static String noField(ObjectType struct, String name) {
    String nearest = struct.schema().nearestField(name);
    return struct.name()
        + " has no field \""
        + name
        + "\""
        + (nearest == null ? "" : " (did you mean \"" + nearest + "\"?)");
  }

  private static JsonPathTarget wrong(String problem) {
    return new JsonPathTarget(null, false, problem);
  }
}
