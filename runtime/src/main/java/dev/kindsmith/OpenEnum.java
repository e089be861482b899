package dev.kindsmith;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.kindsmith.internal.databind.Jackson2EnumDeserializer;
import dev.kindsmith.internal.databind.Jackson3Enum;
import dev.kindsmith.internal.value.EnumValue;
import java.util.Optional;

/**
 * An enum's constant, or a value that this program's version of the enum does not have. Two are
 * equal when their texts are.
 *
 * @param <E> the enum
 */
@JsonDeserialize(using = Jackson2EnumDeserializer.class)
@Jackson3Enum
@SuppressWarnings("exports") // Only a mapper reads the annotations.
public sealed interface OpenEnum<E extends Enum<E>> permits EnumValue {
  /** A value to give to a builder, which matches the text with a constant if there is one. */
  static <E extends Enum<E>> OpenEnum<E> ofText(String text) {
    return new EnumValue<>(text, null);
  }

  /** The text in JSON. */
  @com.fasterxml.jackson.annotation.JsonValue
  String text();

  /** The constant, if the text names one. */
  Optional<E> known();

  /** Whether this is the constant. */
  boolean is(E constant);
}
