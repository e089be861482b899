package dev.kindsmith.internal.bind;

import dev.kindsmith.Change;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Spelled;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Change}. */
public final class FieldChange<T> implements Change<T> {
  private final Shape owner;
  private final Field field;
  private final @Nullable Object stored;

  public FieldChange(Slotted patch, int index) {
    this.owner = Slots.shape(patch);
    this.field = owner.fields[index];
    this.stored = Slots.stored(patch, index);
  }

  @Override
  public boolean isSet() {
    return !isRemoved() && !isUnchanged();
  }

  @Override
  public boolean isRemoved() {
    return stored == null;
  }

  @Override
  public boolean isUnchanged() {
    return stored == Slots.ABSENT;
  }

  @Override
  @SuppressWarnings("unchecked") // The table fixes the type.
  public T value() {
    if (!isSet()) {
      throw new NoSuchElementException(field.javaName() + " is " + this + ", so it has no value.");
    }
    return (T)
        Objects.requireNonNull(DeclaredValues.convert(field.type(), Spelled.valueOf(stored)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldChange<?> that && Equality.same(stored, that.stored);
  }

  @Override
  public int hashCode() {
    return Equality.hash(stored);
  }

  @Override
  public String toString() {
    if (!isSet()) {
      return isRemoved() ? "removed" : "unchanged";
    }
    return "set to " + Printer.print(owner, field, stored);
  }
}
