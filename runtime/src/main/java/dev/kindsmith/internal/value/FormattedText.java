package dev.kindsmith.internal.value;

import dev.kindsmith.common.schema.JavaForm;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Converts between text and the Java types that a declaration may use for it. An object stores the
 * text, so that it is written back as it was spelt.
 */
public final class FormattedText {
  /** A server's format takes either case, and lets each hyphen be left out. */
  private static final Pattern UUID_GROUPS =
      Pattern.compile("(X{8})-?(X{4})-?(X{4})-?(X{4})-?(X{12})".replace("X", "\\p{XDigit}"));

  private static final int DATE_LENGTH = "2024-02-29".length();
  private static final int OFFSET_LENGTH = "+01:00".length();

  private FormattedText() {}

  /** The value that the text spells. Throws a {@link BadText}. */
  public static Object parse(JavaForm form, String text) {
    Object value;
    try {
      value =
          switch (form) {
            case LOCAL_DATE -> text.length() == DATE_LENGTH ? LocalDate.parse(text) : null;
            case OFFSET_DATE_TIME -> offsetTime(text);
            case URI -> new URI(text);
            default -> uuid(text);
          };
    } catch (DateTimeException | URISyntaxException quotesTheText) {
      value = null;
    }
    if (value == null) {
      throw new BadText("expected " + example(form), text);
    }
    return value;
  }

  /** The text of a value of the form's class; null for any other object. */
  public static @Nullable String format(JavaForm form, Object value) {
    if (!value.getClass().getName().equals(form.className())) {
      return null;
    }
    // An OffsetDateTime's own text leaves out zero seconds, which RFC 3339 demands.
    return value instanceof OffsetDateTime time
        ? DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time)
        : value.toString();
  }

  private static String example(JavaForm form) {
    return switch (form) {
      case LOCAL_DATE -> "a date such as 2024-02-29";
      case OFFSET_DATE_TIME -> "a time such as 2024-02-29T10:00:00+01:00";
      case URI -> "a URI";
      default -> "a UUID";
    };
  }

  private static @Nullable OffsetDateTime offsetTime(String text) {
    Instant instant = Rfc3339.parse(text);
    if (instant == null) {
      return null;
    }
    boolean isUtc = text.endsWith("Z") || text.endsWith("z");
    return instant.atOffset(
        isUtc ? ZoneOffset.UTC : ZoneOffset.of(text.substring(text.length() - OFFSET_LENGTH)));
  }

  private static @Nullable UUID uuid(String text) {
    Matcher groups = UUID_GROUPS.matcher(text);
    return groups.matches() ? UUID.fromString(groups.replaceFirst("$1-$2-$3-$4-$5")) : null;
  }
}
