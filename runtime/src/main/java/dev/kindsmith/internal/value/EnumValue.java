package dev.kindsmith.internal.value;

import dev.kindsmith.OpenEnum;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link OpenEnum}. */
public final class EnumValue<E extends Enum<E>> implements OpenEnum<E> {
  private final String text;
  private final @Nullable Object constant;

  public EnumValue(String text, @Nullable Object constant) {
    this.text = Objects.requireNonNull(text, "text");
    this.constant = constant;
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  @SuppressWarnings("unchecked") // The table pairs each field with its own enum.
  public Optional<E> known() {
    return Optional.ofNullable((E) constant);
  }

  @Override
  public boolean is(E candidate) {
    return candidate.equals(constant);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EnumValue<?> that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
