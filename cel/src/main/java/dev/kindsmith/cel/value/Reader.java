package dev.kindsmith.cel.value;

import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.kindsmith.common.admit.TimeFormats;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ListType;
import dev.kindsmith.common.value.Canonical;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the plain values of an object into CEL's, each only when a rule asks for it. One reader
 * serves one run of one expression, and remembers whether that saw anything sensitive.
 */
public final class Reader {
  private boolean sawSensitive;

  public boolean sawSensitive() {
    return sawSensitive;
  }

  public Object read(RuleType type, @Nullable Object plain) {
    sawSensitive |= type.place().has(Facet.SENSITIVE);
    if (plain == null) {
      return NullValue.NULL_VALUE;
    }
    Object value =
        switch (type.form()) {
          case OBJECT, MAP ->
              plain instanceof Map<?, ?> map ? new MapReading(this, type, map) : null;
          case LIST -> plain instanceof List<?> list ? readList(type, list) : null;
          case TEXT -> plain instanceof String ? plain : null;
          case BYTES -> plain instanceof String text ? bytes(text) : null;
          case TIMESTAMP, DURATION ->
              plain instanceof String text ? TimeFormats.valueAt(type.place(), text) : null;
          case INT -> integer(plain);
          case DOUBLE -> plain instanceof Number number ? (Object) number.doubleValue() : null;
          case BOOL -> plain instanceof Boolean ? plain : null;
          case INT_OR_STRING -> plain instanceof String ? plain : integer(plain);
          case UNTYPED -> new Untyped(Canonical.text(plain));
        };
    if (value == null) {
      throw new CelInvalidArgumentException(
          "invalid data, expected "
              + type.form().name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }
    return value;
  }

  private List<?> readList(RuleType type, List<?> plain) {
    ListReading items = new ListReading(this, type.element(), plain);
    return type.place().listType() == ListType.ATOMIC
        ? items
        : new KeyedList(items, plain, type.place().listKeys());
  }

  // To a server, 1.0 is a valid integer that no rule can read.
  private static @Nullable Object integer(Object plain) {
    return plain instanceof Integer || plain instanceof Long ? ((Number) plain).longValue() : null;
  }

  // A server validates the standard alphabet, and then decodes that of URLs: '+' and '/' fail.
  private static @Nullable CelByteString bytes(String text) {
    try {
      return CelByteString.of(Base64.getUrlDecoder().decode(text));
    } catch (IllegalArgumentException notBase64) {
      return null;
    }
  }

  /** JSON that a rule can compare as part of its object, and no more. */
  private record Untyped(String canonical) {}
}
