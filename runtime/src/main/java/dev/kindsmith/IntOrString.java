package dev.kindsmith;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.kindsmith.internal.value.BadText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A JSON integer or a JSON string, such as a port's number or name. 80 and "80" differ. */
public final class IntOrString {
  private final long number;
  private final @Nullable String text;

  private IntOrString(long number, @Nullable String text) {
    this.number = number;
    this.text = text;
  }

  /** An integer. */
  public static IntOrString of(long number) {
    return new IntOrString(number, null);
  }

  /** A string. */
  public static IntOrString of(String text) {
    return new IntOrString(0, Objects.requireNonNull(text, "text"));
  }

  /**
   * Reads a setting, whose text has no type: {@code 8080} is an integer, and {@code http} or {@code
   * 25%} a string. Spring's binder calls this.
   *
   * @throws IllegalArgumentException for an integer beyond 64 bits
   */
  public static IntOrString valueOf(String text) {
    String digits = text.strip();
    if (!digits.matches("[-+]?[0-9]+")) {
      return of(text);
    }
    try {
      return of(Long.parseLong(digits));
    } catch (NumberFormatException tooLarge) {
      throw new BadText("expected a 64-bit integer or a name", text);
    }
  }

  /** An integer. Spring's binder calls this for a number in YAML. */
  public static IntOrString valueOf(Integer number) {
    return of(number);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static IntOrString fromJson(Object value) {
    if (value instanceof Integer || value instanceof Long) {
      return of(((Number) value).longValue());
    } else if (value instanceof String text) {
      return of(text);
    }
    throw new BadText("expected a 64-bit integer or a string", null);
  }

  /** Whether this is an integer. */
  public boolean isNumber() {
    return text == null;
  }

  /**
   * The integer.
   *
   * @throws IllegalStateException if this is a string
   */
  public long longValue() {
    if (text != null) {
      throw new IllegalStateException("This IntOrString is a string. Check isNumber() first.");
    }
    return number;
  }

  /**
   * The string.
   *
   * @throws IllegalStateException if this is an integer
   */
  public String stringValue() {
    if (text == null) {
      throw new IllegalStateException("This IntOrString is an integer. Check isNumber() first.");
    }
    return text;
  }

  /**
   * The integer; or, for a string such as {@code "25%"}, that share of the total. Kubernetes rounds
   * a Deployment's {@code maxSurge} up and its {@code maxUnavailable} down.
   *
   * @throws IllegalStateException if this is a string and no whole percentage
   */
  public long outOf(long total, RoundingMode rounding) {
    if (text == null) {
      return number;
    } else if (!text.matches("[-+]?[0-9]{1,18}%")) {
      throw new IllegalStateException(
          "This IntOrString is neither an integer nor a percentage such as \"25%\".");
    }
    return new BigDecimal(text.substring(0, text.length() - 1))
        .multiply(BigDecimal.valueOf(total))
        .movePointLeft(2)
        .setScale(0, rounding)
        .longValueExact();
  }

  @com.fasterxml.jackson.annotation.JsonValue
  Object toJson() {
    return text == null ? (Object) number : text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntOrString that
        && number == that.number
        && Objects.equals(text, that.text);
  }

  @Override
  public int hashCode() {
    return text == null ? Long.hashCode(number) : text.hashCode();
  }

  /** The string, or the integer's digits. */
  @Override
  public String toString() {
    return text == null ? Long.toString(number) : text;
  }
}
