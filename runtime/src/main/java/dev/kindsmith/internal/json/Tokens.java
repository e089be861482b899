package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.PlainNumbers;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Reads and names single tokens of a Jackson parser. */
final class Tokens {
  private Tokens() {}

  /** The number at the token, in its {@link Plain} class. */
  static Number number(JsonParser parser, JsonToken token) throws IOException {
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return PlainNumbers.of(parser.getNumberValue());
    }
    try {
      BigDecimal decimal = new BigDecimal(parser.getText());
      if (decimal.signum() == 0) {
        return parser.getDoubleValue();
      }
      // 1.5e1 has scale 0, but it was not written as an integer.
      return PlainNumbers.of(decimal.scale() == 0 ? decimal.setScale(1) : decimal);
    } catch (NumberFormatException e) {
      throw new Mismatch("expected a finite number", parser.getText());
    }
  }

  static String describe(@Nullable JsonToken token) {
    if (token == null) {
      return "no JSON";
    }
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING -> "a string";
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "a number";
      case VALUE_TRUE, VALUE_FALSE -> "a boolean";
      case VALUE_NULL -> "null";
      default -> "a value that JSON does not have";
    };
  }
}
