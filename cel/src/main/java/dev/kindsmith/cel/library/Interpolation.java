package dev.kindsmith.cel.library;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.TypeType;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.kindsmith.cel.value.Doubles;
import dev.kindsmith.cel.value.Runaway;
import dev.kindsmith.cel.value.Times;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code string.format}, in the version of the strings extension that a server has. */
public final class Interpolation {
  private static final Pattern CLAUSE = Pattern.compile("%(?:\\.(\\d{1,4}))?(.?)", Pattern.DOTALL);
  private static final int DEFAULT_PRECISION = 6;
  private static final Set<CelKind> WHOLE = Set.of(CelKind.INT, CelKind.UINT);
  private static final Set<CelKind> FRACTIONAL = Set.of(CelKind.DOUBLE, CelKind.STRING);
  private static final Set<CelKind> HEX =
      Set.of(CelKind.INT, CelKind.UINT, CelKind.STRING, CelKind.BYTES);
  private static final Map<String, Set<CelKind>> TAKES =
      Map.of(
          "s",
          EnumSet.complementOf(EnumSet.of(CelKind.STRUCT, CelKind.OPAQUE)),
          "d",
          WHOLE,
          "o",
          WHOLE,
          "b",
          Set.of(CelKind.INT, CelKind.UINT, CelKind.BOOL),
          "f",
          FRACTIONAL,
          "e",
          FRACTIONAL,
          "x",
          HEX,
          "X",
          HEX);

  private final StringBuilder out = new StringBuilder();

  private Interpolation() {}

  /** Why arguments of these types do not suit the template, or null if they do. */
  public static @Nullable String problemWith(String template, List<CelType> arguments) {
    int used = 0;
    for (Matcher clause = CLAUSE.matcher(template); clause.find(); ) {
      if (!clause.group().equals("%%")) {
        String problem = problemWith(clause, used < arguments.size() ? arguments.get(used) : null);
        if (problem != null) {
          return problem;
        }
        used++;
      }
    }
    return used < arguments.size()
        ? "format has " + arguments.size() + " arguments, and clauses for " + used
        : null;
  }

  private static @Nullable String problemWith(Matcher clause, @Nullable CelType argument) {
    Set<CelKind> kinds = TAKES.get(clause.group(2));
    if (kinds == null) {
      return clause.group() + " is no clause of format; it has %s, %d, %f, %e, %b, %x, %X and %o";
    } else if (argument == null) {
      return "format has no argument left for " + clause.group();
    }
    return argument.kind() == CelKind.DYN || kinds.contains(argument.kind())
        ? null
        : clause.group() + " cannot format a value of type " + CelTypes.format(argument);
  }

  static String format(String template, List<?> arguments) {
    Interpolation result = new Interpolation();
    Iterator<?> remaining = arguments.iterator();
    Matcher clause = CLAUSE.matcher(template);
    while (clause.find()) {
      clause.appendReplacement(result.out, "");
      if (clause.group().equals("%%")) {
        result.out.append('%');
        continue;
      }
      Object argument = remaining.hasNext() ? remaining.next() : null;
      String problem =
          problemWith(clause, argument == null ? null : CoreFunctions.typeOf(argument));
      if (problem != null) {
        throw new CelInvalidArgumentException(problem);
      }
      int precision =
          clause.group(1) == null ? DEFAULT_PRECISION : Integer.parseInt(clause.group(1));
      result.write(clause.group(2), precision, Objects.requireNonNull(argument));
    }
    return clause.appendTail(result.out).toString();
  }

  private void write(String verb, int precision, Object value) {
    switch (verb) {
      case "f", "e" -> out.append(fractional(verb, precision, value));
      case "b" -> out.append(value instanceof Boolean flag ? (flag ? "1" : "0") : digits(value, 2));
      case "o" -> out.append(digits(value, 8));
      case "x" -> out.append(digits(value, 16));
      case "X" -> out.append(digits(value, 16).toUpperCase(Locale.ROOT));
      default -> writeText(value);
    }
    Runaway.unlessRoomFor(out.length());
  }

  private void writeText(Object value) {
    if (value instanceof List<?> list) {
      out.append('[');
      for (int i = 0; i < list.size(); i++) {
        out.append(i == 0 ? "" : ", ");
        writeLiteral(list.get(i));
      }
      out.append(']');
    } else if (value instanceof Map<?, ?> map) {
      Map<String, Object> sorted = new TreeMap<>();
      map.forEach(
          (key, entry) -> sorted.put(key instanceof String text ? quote(text) : text(key), entry));
      String separator = "";
      out.append('{');
      for (Map.Entry<String, Object> entry : sorted.entrySet()) {
        out.append(separator).append(entry.getKey()).append(':');
        writeLiteral(entry.getValue());
        separator = ", ";
      }
      out.append('}');
    } else {
      out.append(text(value));
    }
  }

  /** Inside a list or a map, a value is written as it would be in a rule. */
  private void writeLiteral(Object value) {
    if (value instanceof String || value instanceof CelByteString) {
      out.append(value instanceof String ? "" : "b").append(quote(text(value)));
    } else if (value instanceof Double number) {
      out.append(
          Double.isFinite(number)
              ? rounded(number, DEFAULT_PRECISION).toPlainString()
              : quote(text(value)));
    } else if (value instanceof Instant || value instanceof Duration) {
      out.append(value instanceof Instant ? "timestamp(" : "duration(")
          .append(quote(text(value)))
          .append(')');
    } else {
      writeText(value);
    }
    Runaway.unlessRoomFor(out.length());
  }

  private static String text(Object value) {
    if (value instanceof Double number) {
      return Doubles.spell(number);
    } else if (value instanceof CelByteString bytes && bytes.isValidUtf8()) {
      return bytes.toStringUtf8();
    } else if (value instanceof Instant instant) {
      return Times.spell(instant);
    } else if (value instanceof Duration duration) {
      return Times.spell(duration);
    } else if (value instanceof TypeType type) {
      return type.containingTypeName();
    } else if (value instanceof NullValue) {
      return "null";
    } else if (value instanceof String || value instanceof Number || value instanceof Boolean) {
      return value.toString();
    }
    throw new CelInvalidArgumentException(
        "format cannot write a value of type " + CoreFunctions.typeOf(value).name());
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      int escape = "\"\\\007\b\f\n\r\t\013".indexOf(next);
      if (escape >= 0) {
        quoted.append('\\').append("\"\\abfnrtv".charAt(escape));
      } else if (next < ' ' || next == 0x7f) {
        quoted.append("\\x").append(HexFormat.of().toHexDigits((byte) next));
      } else {
        quoted.append(next);
      }
    }
    return quoted.append('"').toString();
  }

  private static String digits(Object value, int radix) {
    if (value instanceof Long number) {
      return Long.toString(number, radix);
    } else if (value instanceof UnsignedLong number) {
      return number.toString(radix);
    }
    return HexFormat.of()
        .formatHex(
            value instanceof CelByteString bytes
                ? bytes.toByteArray()
                : value.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** A server prints these for an American reader: {@code 1,234.50} and {@code 1.234500×10⁰³}. */
  private static String fractional(String verb, int precision, Object value) {
    if (value instanceof String text && !Set.of("NaN", "Infinity", "-Infinity").contains(text)) {
      throw new CelInvalidArgumentException("%" + verb + " cannot format a value of type string");
    }
    double number = value instanceof Double given ? given : Double.parseDouble(value.toString());
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "NaN" : number > 0 ? "∞" : "-∞";
    } else if (verb.equals("f")) {
      return String.format(Locale.US, "%,." + precision + "f", rounded(number, precision));
    }
    BigDecimal digits =
        new BigDecimal(number)
            .round(new MathContext(DEFAULT_PRECISION + 1, RoundingMode.HALF_EVEN));
    int exponent = Doubles.exponent(digits);
    StringBuilder text =
        new StringBuilder(String.format(Locale.US, "%.6f×10", digits.movePointLeft(exponent)));
    text.append(exponent < 0 ? "⁻" : "");
    String.format(Locale.ROOT, "%02d", Math.abs(exponent))
        .chars()
        .forEach(digit -> text.append("⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(digit - '0')));
    // A server takes the precision of %e for a width.
    return " ".repeat(Math.max(0, precision - text.length())) + text;
  }

  private static BigDecimal rounded(double number, int decimals) {
    return new BigDecimal(number).setScale(decimals, RoundingMode.HALF_EVEN);
  }
}
