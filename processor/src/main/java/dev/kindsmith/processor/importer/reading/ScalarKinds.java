package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.admit.ReadableText;
import dev.kindsmith.common.schema.ValueKind;
import java.math.BigDecimal;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the kind of a value that is neither an object nor a list. */
final class ScalarKinds {
  private static final BigDecimal SMALLEST_INT = BigDecimal.valueOf(Integer.MIN_VALUE);
  private static final BigDecimal LARGEST_INT = BigDecimal.valueOf(Integer.MAX_VALUE);

  private ScalarKinds() {}

  /** The schema's kind, or null if it is not a scalar. */
  static @Nullable ValueKind kindOf(SchemaNode schema) {
    Set<String> types = schema.types();
    String format = schema.get("format").text();
    if (schema.is("x-kubernetes-int-or-string")
        || format.equals("int-or-string")
        || types.equals(Set.of("integer", "string"))) {
      return isQuantityPattern(schema.get("pattern").text())
          ? ValueKind.QUANTITY
          : ValueKind.INT_OR_STRING;
    }
    return switch (String.join(" ", types)) {
      case "boolean" -> ValueKind.BOOLEAN;
      case "number", "integer number" -> ValueKind.DOUBLE;
      case "integer" -> format.equals("int32") && fitsInt(schema) ? ValueKind.INT : ValueKind.LONG;
      case "string" ->
          switch (format) {
            case "date-time" ->
                impliesPattern(ValueKind.MICRO_TIME, schema.get("pattern").text())
                    ? ValueKind.MICRO_TIME
                    : ValueKind.TIME;
            case "duration" ->
                impliesPattern(ValueKind.DURATION, schema.get("pattern").text())
                    ? ValueKind.DURATION
                    : ValueKind.STRING;
            case "byte" -> ValueKind.BYTES;
            default -> ValueKind.STRING;
          };
      default -> null;
    };
  }

  /** Whether the kind says all that the format does. */
  static boolean implies(ValueKind kind, String format) {
    return switch (kind) {
      case INT, TIME, MICRO_TIME, BYTES -> true;
      case LONG -> format.equals("int64") || format.equals("int32");
      case DURATION -> format.equals("duration");
      case DOUBLE -> format.equals("double");
      case INT_OR_STRING, QUANTITY -> format.equals("int-or-string");
      default -> false;
    };
  }

  /** A CRD has no type for these kinds, and marks each with a pattern. */
  static boolean impliesPattern(ValueKind kind, String pattern) {
    return pattern.equals(ReadableText.pattern(kind))
        || (kind == ValueKind.QUANTITY && pattern.equals(Formats.QUANTITY_PATTERN))
        || (kind == ValueKind.MICRO_TIME && pattern.equals(Formats.MICRO_TIME_PATTERN));
  }

  /** The usual pattern, or a narrower one made from it, such as one without the sign. */
  private static boolean isQuantityPattern(String pattern) {
    return pattern.contains("([KMGTPE]i)|[numkMGTPE]") && !pattern.contains("%");
  }

  /** Generators mark Go's uint32 as int32, and give it away with a bound that no int reaches. */
  private static boolean fitsInt(SchemaNode schema) {
    return Stream.concat(
            Stream.of("minimum", "maximum", "default").map(schema::get),
            schema.get("enum").items().stream())
        .filter(node -> node.value() instanceof Number)
        .map(Node::number)
        .allMatch(
            number -> number.compareTo(SMALLEST_INT) >= 0 && number.compareTo(LARGEST_INT) <= 0);
  }
}
