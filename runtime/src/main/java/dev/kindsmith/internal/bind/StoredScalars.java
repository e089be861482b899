package dev.kindsmith.internal.bind;

import dev.kindsmith.Bytes;
import dev.kindsmith.IntOrString;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.BadText;
import dev.kindsmith.internal.value.FormattedText;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.PlainNumbers;
import dev.kindsmith.internal.value.Spelled;
import java.time.Duration;

/** Turns one scalar into its stored form, for both decoders. Nothing is coerced. */
public final class StoredScalars {
  private StoredScalars() {}

  public static Object fromText(Type type, String text) {
    try {
      return switch (type.kind()) {
        case STRING -> {
          if (type.form != null) {
            FormattedText.parse(type.form, text);
          }
          yield text;
        }
        case INT_OR_STRING -> IntOrString.of(text);
        case QUANTITY -> Quantity.parse(text);
        case TIME -> Time.parse(text);
        case MICRO_TIME -> MicroTime.parse(text);
        case DURATION -> K8sDuration.parse(text);
        case BYTES -> Bytes.fromBase64(text);
        case ENUM -> type.enumTable().forText(text);
        default -> throw wrongType(type, "a string");
      };
    } catch (BadText bad) {
      throw new Mismatch(bad.expectation(), text);
    }
  }

  static K8sDuration fromDuration(Duration duration) {
    try {
      return K8sDuration.of(duration);
    } catch (BadText bad) {
      throw new Mismatch(bad.expectation(), duration);
    }
  }

  /** The number must come from {@link PlainNumbers}. */
  public static Object fromNumber(Type type, Number number) {
    switch (type.kind()) {
      case INT -> {
        if (number instanceof Integer) {
          return number;
        }
        throw new Mismatch("expected a 32-bit integer", number);
      }
      case LONG -> {
        return toLong(number);
      }
      case INT_OR_STRING -> {
        return IntOrString.of(toLong(number));
      }
      case DOUBLE -> {
        if (Double.isInfinite(number.doubleValue())) {
          throw new Mismatch("expected a number that fits a double", number);
        }
        return number instanceof Double ? number : new Spelled(number.doubleValue(), number);
      }
      case QUANTITY -> {
        // A Double prints as 1.0E7, which is a quantity too.
        return new Spelled(fromText(type, number.toString()), number);
      }
      default -> throw wrongScalar(type, "a number");
    }
  }

  /** For a number or a boolean, which in YAML may be text that lacks its quotes. */
  static Mismatch wrongScalar(Type type, String found) {
    Mismatch mismatch = wrongType(type, found);
    return type.kind() == ValueKind.STRING || type.kind() == ValueKind.ENUM
        ? mismatch.needingQuotes()
        : mismatch;
  }

  public static Mismatch wrongType(Type type, String found) {
    String expected =
        switch (type.kind()) {
          case STRING, ENUM -> "a string";
          case INT, LONG -> "an integer";
          case DOUBLE -> "a number";
          case BOOLEAN -> "a boolean";
          case INT_OR_STRING -> "an integer or a string";
          case QUANTITY -> "a quantity";
          case TIME, MICRO_TIME -> "a time in a string";
          case DURATION -> "a duration in a string";
          case BYTES -> "a base64 string";
          case LIST -> "an array";
          case MAP, STRUCT, GENERIC_RESOURCE -> "an object";
          case JSON -> "JSON";
        };
    return new Mismatch("expected " + expected + ", but found " + found);
  }

  private static long toLong(Number number) {
    if (number instanceof Integer || number instanceof Long) {
      return number.longValue();
    }
    throw new Mismatch("expected a 64-bit integer", number);
  }
}
