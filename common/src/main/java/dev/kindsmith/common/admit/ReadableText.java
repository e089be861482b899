package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.ValueKind;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * The patterns by which a generated CRD admits only text that the value classes can read. A
 * server's own formats are looser, and one stored object that cannot be read stops an operator.
 */
public final class ReadableText {
  /** The most characters in a quantity. */
  public static final int QUANTITY_LENGTH = 1000;

  private static final String USUAL_EXPONENT = "[eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))";
  private static final String WHOLE_EXPONENT = "[eE](\\+|-)?0*([0-9]{1,3}|1000)";
  private static final String QUANTITY = withWholeExponent(Formats.QUANTITY_PATTERN);

  private static final String OFFSET = "[+-][0-9]{2}:[0-9]{2}";
  private static final String TIME = "^[-0-9]{10}[Tt][:0-9]{8}([.,][0-9]+)?([Zz]|" + OFFSET + ")$";
  private static final String MICRO_TIME = "^[-0-9]{10}[Tt][:0-9]{8}\\.[0-9]{6}(Z|" + OFFSET + ")$";

  /**
   * Go's syntax, with so few digits and parts that the sum fits 64 bits of nanoseconds: a million
   * hours, and five more parts of at most 277,778 hours each. The format refuses the empty text.
   */
  private static final String DURATION =
      "^[-+]?(0|([0-9]{1,6}(\\.[0-9]*)?h)?(([0-9]{1,5}(\\.[0-9]*)?|\\.[0-9]+)(ns|us|µs|μs|ms|s|m|h)"
          + "|[0-9]{6,7}(\\.[0-9]*)?m|[0-9]{6,9}(\\.[0-9]*)?s"
          + "|[0-9]{6,12}(\\.[0-9]*)?(ns|us|µs|μs|ms)){0,5})$";

  /** As a time, but an OffsetDateTime's offset ends at 18 hours. */
  private static final String OFFSET_TIME =
      TIME.replace(OFFSET, "[+-]((0[0-9]|1[0-7]):[0-5][0-9]|18:00)");

  /** One character of a URI's user, host or path, or an escape. A slash is none. */
  private static final String URI_CHARACTER =
      "([^\\x00-\\x20\\x7f-\\xa0\\pZ\"#%/<>?\\[\\\\\\]^`{|}]|%[0-9a-fA-F]{2})";

  private static final String IPV6 =
      "(H:){7}H|(H(:H){0,2})?::(H(:H){0,3})?|H(:H){0,3}::(H(:H){0,2})?|H(:H){0,5}::H?|H?::H(:H){0,5}"
          .replace("H", "[0-9a-fA-F]{1,4}");

  /**
   * Of the texts in a server's format, those that {@code java.net.URI} parses; S stands for a
   * scheme and C for a {@link #URI_CHARACTER}. The format also takes spaces, braces, bad escapes
   * and a scheme with nothing after it.
   */
  private static final String URI =
      "^((S:C+|(S:)?(//\\[(V6)](:[0-9]{0,5})?|/+C+))(/C*)*|(S:)?(/|///+))(\\?(C|[]/?[])*)?(#(C|[]/?[])*)?$"
          .replace("S", "[a-zA-Z][-+.a-zA-Z0-9]*")
          .replace("C", URI_CHARACTER)
          .replace("V6", IPV6);

  private ReadableText() {}

  /**
   * The pattern for text that is read in a form, or null if that reads all that its format admits.
   */
  public static @Nullable String pattern(JavaForm form) {
    return form == JavaForm.URI ? URI : form == JavaForm.OFFSET_DATE_TIME ? OFFSET_TIME : null;
  }

  /** The pattern for a kind, or null if its class reads whatever a server admits. */
  public static @Nullable String pattern(ValueKind kind) {
    return switch (kind) {
      case QUANTITY -> QUANTITY;
      case TIME -> TIME;
      case MICRO_TIME -> MICRO_TIME;
      case DURATION -> DURATION;
      default -> null;
    };
  }

  /** A pattern for quantities without the usual one's exponents that nothing reads, as in 1e1.5. */
  public static String withWholeExponent(String quantityPattern) {
    return quantityPattern.replace(USUAL_EXPONENT, WHOLE_EXPONENT);
  }

  /** Whether the value is text that matches the kind's pattern. */
  static boolean admits(ValueKind kind, Object value) {
    String pattern = pattern(kind);
    return value instanceof String text && (pattern == null || Re2.find(pattern, text));
  }
}
