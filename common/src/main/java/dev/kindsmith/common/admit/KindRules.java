package dev.kindsmith.common.admit;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether a value is of its field's kind. A built-in kind's values are read by Go's own decoders,
 * and a custom kind's are held to a schema, so the two take different spellings.
 */
public final class KindRules {
  private KindRules() {}

  /** Whether a server can decode the value in a built-in kind. */
  public static boolean isReadByGo(SchemaCursor place, Object value) {
    return mismatch(place.requireType(), value, true) == null;
  }

  /** The finding for a value of another kind, or null. */
  static @Nullable Finding check(
      SchemaCursor place, @Nullable Object value, boolean builtIn, ValuePath path) {
    if (value == null) {
      boolean untyped = place.is(ValueKind.JSON) && !place.has(Facet.JSON_TYPE);
      return untyped || place.keepsNull()
          ? null
          : new Finding(path, Reason.TYPE_INVALID, "must not be null");
    }
    String expected = mismatch(place.requireType(), value, builtIn);
    // These are held by a pattern, and to a server the text still has the right type.
    boolean byPattern =
        value instanceof String text
            && (place.is(ValueKind.QUANTITY)
                || (ReadableText.pattern(place.requireType().kind()) != null
                    && hasFormat(TimeFormats.formatAt(place), text)));
    return expected == null
        ? null
        : new Finding(
            path, byPattern ? Reason.INVALID : Reason.TYPE_INVALID, "must be " + expected);
  }

  private static @Nullable String mismatch(ValueType type, Object value, boolean builtIn) {
    return switch (type.kind()) {
      case STRING, ENUM -> unless(value instanceof String, "a string");
      case INT -> unless(isInteger(value, Integer.SIZE), "a 32-bit integer");
      case LONG -> unless(isInteger(value, Long.SIZE), "a 64-bit integer");
      case DOUBLE -> unless(value instanceof Number, "a number");
      case BOOLEAN -> unless(value instanceof Boolean, "true or false");
      case INT_OR_STRING ->
          unless(
              value instanceof String || isInteger(value, builtIn ? Integer.SIZE : Long.SIZE),
              builtIn ? "a 32-bit integer or a string" : "an integer or a string");
      case QUANTITY ->
          unless(
              value instanceof String text
                  ? ReadableText.admits(type.kind(), builtIn ? text.strip() : text)
                  : builtIn ? value instanceof Number : isInteger(value, Long.SIZE),
              "an integer, or a quantity in a string such as \"500m\"");
      case TIME ->
          unless(
              isTime(value, builtIn) && (builtIn || ReadableText.admits(type.kind(), value)),
              "an RFC 3339 time");
      case DURATION ->
          unless(
              hasFormat("duration", value) && ReadableText.admits(type.kind(), value),
              "a duration such as \"1h30m\", of under a million hours");
      case MICRO_TIME ->
          unless(
              isTime(value, builtIn) && ReadableText.admits(type.kind(), value),
              "an RFC 3339 time with six decimals");
      case BYTES ->
          builtIn
              ? unless(value instanceof String text && isWrappedBase64(text), "base64 text")
              : unless(hasFormat("byte", value), "base64 text that is not empty");
      case JSON -> {
        String only = type.facets().get(Facet.JSON_TYPE);
        yield unless(only == null || ValueRules.hasType(only, value), "of type " + only);
      }
      case LIST -> unless(value instanceof List<?>, "a list");
      case GENERIC_RESOURCE, STRUCT, MAP -> unless(value instanceof Map<?, ?>, "an object");
    };
  }

  private static @Nullable String unless(boolean fits, String expected) {
    return fits ? null : expected;
  }

  private static boolean hasFormat(String format, Object value) {
    return value instanceof String text && Formats.accepts(format, text);
  }

  private static boolean isTime(Object value, boolean builtIn) {
    return builtIn
        ? value instanceof String text && TimeFormats.timestamp(text) != null
        : hasFormat("date-time", value);
  }

  private static boolean isWrappedBase64(String text) {
    String joined = text.replace("\n", "").replace("\r", "");
    return joined.isEmpty() || hasFormat("byte", joined);
  }

  private static boolean isInteger(Object value, int bits) {
    if (value instanceof Integer || !(value instanceof Number number)) {
      return value instanceof Integer;
    }
    BigDecimal limit = new BigDecimal(BigInteger.ONE.shiftLeft(bits - 1));
    return ValueRules.hasType("integer", number)
        && Canonical.decimal(number).compareTo(limit.negate()) >= 0
        && Canonical.decimal(number).compareTo(limit) < 0;
  }
}
