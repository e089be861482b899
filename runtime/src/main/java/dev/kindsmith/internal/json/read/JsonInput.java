package dev.kindsmith.internal.json.read;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.internal.json.JsonName;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.PlainNumbers;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Where the decoder's tokens come from: a parser of Jackson 2 or 3. The tokens are named by Jackson
 * 2's enum. Text that is not JSON is a {@link Mismatch}, which never quotes it.
 */
public abstract class JsonInput {
  /** For subclasses. */
  protected JsonInput() {}

  /** The token that was read last. */
  protected abstract @Nullable JsonToken current();

  /** Reads a token; null at the end of the input. */
  protected abstract @Nullable JsonToken next() throws IOException;

  /**
   * Reads on in an object. After the expected key, it gives the first token of the value. It stops
   * at any other key with {@code FIELD_NAME}, and at the end with {@code END_OBJECT}.
   */
  protected abstract @Nullable JsonToken nextMember(@Nullable JsonName expected) throws IOException;

  /**
   * Reads as {@link #nextMember} does, and gives the value if it is a string. For the commonest
   * member, one call in place of two saves 3% of a read.
   */
  protected abstract @Nullable String nextText(JsonName expected) throws IOException;

  /** The text of the current key, string or number. */
  protected abstract String text() throws IOException;

  /** The current integer. */
  protected abstract Number integer() throws IOException;

  /** The line and the column of the current token; or of the place where the parser stopped. */
  protected abstract Position position(boolean whereStopped);

  /** A place in the text. Both count from 1, and are 0 or less if unknown. */
  public record Position(int line, int column) {}

  /** The number at the token, in its {@link PlainNumbers plain} class. */
  final Number number(JsonToken token) throws IOException {
    return token == JsonToken.VALUE_NUMBER_INT ? PlainNumbers.of(integer()) : fraction(text());
  }

  /** A number that has a point or an exponent, in its plain class. */
  static Number fraction(String text) {
    try {
      BigDecimal decimal = new BigDecimal(text);
      if (decimal.signum() == 0) {
        return Double.parseDouble(text);
      }
      // 1.5e1 has scale 0, but it was not written as an integer.
      return PlainNumbers.of(decimal.scale() == 0 ? decimal.setScale(1) : decimal);
    } catch (NumberFormatException e) {
      throw new Mismatch("expected a finite number", text);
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
