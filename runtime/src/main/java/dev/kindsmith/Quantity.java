package dev.kindsmith;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.QuantityText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * An amount such as {@code 500m} or {@code 1.5Gi}. It keeps its spelling, and is equal to another
 * of the same value. As on a server, a value is rounded away from zero to a multiple of {@code 1n}.
 */
public final class Quantity implements Comparable<Quantity> {
  private final String text;

  // Worked out on first use, since most quantities are only passed along. Races are harmless.
  private @Nullable BigDecimal value;

  private Quantity(String text) {
    this.text = text;
  }

  /**
   * Reads a number with an optional decimal suffix, binary suffix or exponent. As a server does, it
   * takes white space around that.
   *
   * @throws IllegalArgumentException if the text is no quantity, has more than 1,000 characters or
   *     has an exponent beyond 1,000
   */
  public static Quantity parse(String text) {
    QuantityText.check(text.strip());
    return new Quantity(text);
  }

  /** As {@link #parse}, under the name that Spring's binder looks for. */
  public static Quantity valueOf(String text) {
    return parse(text);
  }

  /** A whole amount. Spring's binder looks for the exact class of a number in YAML. */
  public static Quantity valueOf(Integer amount) {
    return of(amount);
  }

  /** A whole amount, for Spring's binder. */
  public static Quantity valueOf(Long amount) {
    return of(amount);
  }

  /**
   * The amount that the number prints as, for Spring's binder: {@code 0.1} is {@code 100m}.
   *
   * @throws IllegalArgumentException if it is not finite
   */
  public static Quantity valueOf(Double amount) {
    return of(parse(amount.toString()).toBigDecimal());
  }

  /** In a user's own class, a mapper may meet a quantity with no quotes. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Quantity fromJson(Object value) {
    return parse(value.toString());
  }

  /** A whole amount. */
  public static Quantity of(long amount) {
    return of(BigDecimal.valueOf(amount));
  }

  /** An amount in base units, such as cores or bytes, spelt with a decimal suffix. */
  public static Quantity of(BigDecimal amount) {
    return parse(parse(amount.toString()).spell("0"));
  }

  /** The amount in base units, with no trailing zeros in its fraction. */
  public BigDecimal toBigDecimal() {
    BigDecimal known = value;
    if (known == null) {
      known = QuantityText.valueOf(text.strip());
      value = known;
    }
    return known;
  }

  /** The spelling that a server gives this amount: {@code 2000m} is {@code 2}. */
  public String canonical() {
    return spell(text);
  }

  /** The sum, with this quantity's sort of suffix, or the other's if this is zero. */
  public Quantity plus(Quantity other) {
    return styled(toBigDecimal().add(other.toBigDecimal()), other);
  }

  /** The difference, with this quantity's sort of suffix, or the other's if this is zero. */
  public Quantity minus(Quantity other) {
    return styled(toBigDecimal().subtract(other.toBigDecimal()), other);
  }

  /** The product, with this quantity's sort of suffix. */
  public Quantity times(long factor) {
    return styled(toBigDecimal().multiply(BigDecimal.valueOf(factor)), this);
  }

  /**
   * The product, with this quantity's sort of suffix, rounded away from zero: to a whole unit if
   * the suffix is binary or the amount is 1,000 or more, so that bytes stay whole; and otherwise to
   * {@code 1m}, which is the finest that a server keeps of a CPU.
   */
  public Quantity multipliedBy(BigDecimal factor) {
    return scaled(factor, BigDecimal.ONE);
  }

  /** As {@link #multipliedBy(BigDecimal)}, taking {@code 0.7} for exactly that. */
  public Quantity multipliedBy(double factor) {
    return multipliedBy(BigDecimal.valueOf(factor));
  }

  /**
   * The quotient, rounded as {@link #multipliedBy(BigDecimal)} rounds.
   *
   * @throws ArithmeticException if the divisor is zero
   */
  public Quantity dividedBy(BigDecimal divisor) {
    return scaled(BigDecimal.ONE, divisor);
  }

  /** As {@link #dividedBy(BigDecimal)}, taking {@code 0.7} for exactly that. */
  public Quantity dividedBy(double divisor) {
    return dividedBy(BigDecimal.valueOf(divisor));
  }

  private Quantity scaled(BigDecimal factor, BigDecimal divisor) {
    if (Math.abs((long) factor.scale() - divisor.scale()) > Limits.QUANTITY_EXPONENT) {
      throw new IllegalArgumentException(
          "A quantity takes no factor with an exponent beyond " + Limits.QUANTITY_EXPONENT + ".");
    }
    int decimals = QuantityText.decimalsKept(toBigDecimal(), text.strip());
    return styled(toBigDecimal().multiply(factor).divide(divisor, decimals, RoundingMode.UP), this);
  }

  private Quantity styled(BigDecimal amount, Quantity fallback) {
    return parse(QuantityText.spell(amount, toBigDecimal().signum() == 0 ? fallback.text : text));
  }

  private String spell(String style) {
    return QuantityText.spell(toBigDecimal(), style);
  }

  @Override
  public int compareTo(Quantity other) {
    return toBigDecimal().compareTo(other.toBigDecimal());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Quantity that && (text.equals(that.text) || compareTo(that) == 0);
  }

  @Override
  public int hashCode() {
    return toBigDecimal().hashCode();
  }

  /** The text in JSON: the spelling that was read. */
  @Override
  @com.fasterxml.jackson.annotation.JsonValue
  public String toString() {
    return text;
  }
}
