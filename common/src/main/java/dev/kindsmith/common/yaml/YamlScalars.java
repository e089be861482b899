package dev.kindsmith.common.yaml;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a YAML scalar means to kubectl: YAML 1.1, less times and base 60, plus Go's integers. */
final class YamlScalars {
  static final String TAGS = "tag:yaml.org,2002:";

  private static final Pattern INTEGER =
      Pattern.compile("([-+]?)(?:0[xX](\\p{XDigit}++)|0[oO]?([0-7]++)|0[bB]([01]++))");
  private static final Pattern SIGN_AFTER_BINARY_PREFIX = Pattern.compile("^0b([-+])");
  private static final Pattern DECIMAL = Pattern.compile("[-+]?[0-9]++");
  private static final Pattern FLOAT =
      Pattern.compile("[-+]?(?:\\.[0-9]++|[0-9]++(?:\\.[0-9]*+)?)(?:[eE][-+]?[0-9]++)?");
  private static final Pattern STRAY_UNDERSCORE = Pattern.compile("(?<![0-9])_|_(?![0-9])");
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=.)");

  private YamlScalars() {}

  static @Nullable Object resolve(String text, @Nullable String tag, boolean isPlain, int line) {
    if (tag == null) {
      return isPlain ? plain(text) : text;
    }
    String name = tag.startsWith(TAGS) ? tag.substring(TAGS.length()) : "";
    if (name.equals("binary")) {
      return binary(text, line);
    }
    if (!List.of("null", "bool", "int", "float").contains(name)) {
      return text;
    }
    Object value = plain(text);
    boolean fits =
        switch (name) {
          case "null" -> value == null;
          case "bool" -> value instanceof Boolean;
          case "int" -> value instanceof Number && !(value instanceof Double);
          default -> value instanceof Number;
        };
    if (!fits) {
      throw new YamlException(line, "The value does not fit its tag !!" + name + ".");
    }
    return value;
  }

  /** The value of a scalar that has no quotes and no tag. */
  static @Nullable Object plain(String text) {
    return switch (text) {
      case "", "~", "null", "Null", "NULL" -> null;
      case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON" -> true;
      case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF" -> false;
      case ".nan", ".NaN", ".NAN" -> Double.NaN;
      case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> Double.POSITIVE_INFINITY;
      case "-.inf", "-.Inf", "-.INF" -> Double.NEGATIVE_INFINITY;
      default -> Objects.requireNonNullElse(number(text), text);
    };
  }

  /** The JSON key that a YAML key becomes. */
  static String keyText(@Nullable Object key, int line) {
    if (key == null) {
      throw new YamlException(line, "A key is null or missing. Put it in quotes if it is text.");
    }
    if (key instanceof Map<?, ?> || key instanceof List<?>) {
      throw new YamlException(
          line,
          "A key cannot be a map or a list. Is this an unfilled template such as {{ name }}?");
    }
    return key instanceof Double number ? GoNumbers.keyText(number) : key.toString();
  }

  private static @Nullable Object number(String text) {
    char first = text.charAt(0);
    if (!(first >= '0' && first <= '9') && first != '-' && first != '+' && first != '.') {
      return null;
    }
    if (first == '.' && STRAY_UNDERSCORE.matcher(text).find()) {
      return null;
    }
    String digits = text.replace("_", "");
    BigInteger prefixed = prefixedInteger(digits);
    if (prefixed != null) {
      return GoNumbers.narrow(prefixed);
    }
    if (!FLOAT.matcher(digits).matches()) {
      return null;
    }
    double value = Double.parseDouble(digits);
    if (Double.isInfinite(value)) {
      return null;
    }
    if (DECIMAL.matcher(digits).matches()) {
      return GoNumbers.narrow(new BigInteger(digits));
    }
    return value;
  }

  // An integer in base 2, 8 or 16 that fits 64 bits; signed if it has a sign.
  private static @Nullable BigInteger prefixedInteger(String text) {
    Matcher match = INTEGER.matcher(SIGN_AFTER_BINARY_PREFIX.matcher(text).replaceFirst("$10b"));
    if (!match.matches()) {
      return null;
    }
    int radix = match.group(2) != null ? 16 : match.group(3) != null ? 8 : 2;
    String digits = match.group(radix == 16 ? 2 : radix == 8 ? 3 : 4);
    digits = LEADING_ZEROS.matcher(digits).replaceFirst("");
    if (digits.length() > Long.SIZE) {
      return null;
    }
    String sign = match.group(1);
    BigInteger value = new BigInteger(sign + digits, radix);
    return value.bitLength() <= (sign.isEmpty() ? Long.SIZE : Long.SIZE - 1) ? value : null;
  }

  private static String binary(String text, int line) {
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(text.replace("\n", ""));
    } catch (IllegalArgumentException e) {
      throw new YamlException(line, "The !!binary value is not base64.");
    }
    String decoded = new String(bytes, StandardCharsets.UTF_8);
    if (!Arrays.equals(decoded.getBytes(StandardCharsets.UTF_8), bytes)) {
      throw new YamlException(
          line, "The !!binary value is not UTF-8 text. Drop the tag to keep it as base64.");
    }
    return decoded;
  }
}
