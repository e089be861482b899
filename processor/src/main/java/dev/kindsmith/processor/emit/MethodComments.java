package dev.kindsmith.processor.emit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The comments of one type's methods. A field's description stands on six or more of them, and is
 * turned into Javadoc once. A result must be Javadoc, and each parameter's tag must end its line.
 */
final class MethodComments {
  private final Map<String, String> descriptions = new HashMap<>();

  /** For an accessor or a setter, which carries its field's description. */
  String describing(FieldSchema field, String result, String parameterTags) {
    Facets facets = field.type().facets();
    if (Objects.requireNonNullElse(facets.get(Facet.DESCRIPTION), "").isBlank()) {
      return withTags(Javadoc.describe(facets, "{@return " + result + "}"), parameterTags);
    }
    String description =
        descriptions.computeIfAbsent(field.javaName(), unused -> Javadoc.describe(facets, ""));
    return description + "\n" + parameterTags + "@return " + result + "\n";
  }

  /** For a method with nothing else to say, whose inline tag serves as the summary too. */
  static String returning(String result, String parameterTags) {
    return withTags("{@return " + result + "}\n", parameterTags);
  }

  private static String withTags(String summary, String tags) {
    return tags.isEmpty() ? summary : summary + "\n" + tags;
  }
}
