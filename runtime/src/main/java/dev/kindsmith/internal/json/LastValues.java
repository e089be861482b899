package dev.kindsmith.internal.json;

import dev.kindsmith.internal.value.Limits;
import org.jspecify.annotations.Nullable;

/**
 * For each field, the value that it had last in one text, and where that is spelt. The items of a
 * list repeat most of their parts, so a reader can skip bytes that it has seen and reuse the value,
 * and a writer can copy the bytes of a value that it has written.
 */
public final class LastValues {
  /** A shorter text repeats too little to pay for these tables. */
  public static final int SHORTEST_TEXT = 16 * 1024;

  /**
   * A part is reused without being entered, so its levels go uncounted. One of this length has at
   * most half of {@link Limits#DEPTH}, which is safe in the other half.
   */
  private static final int LONGEST_PART = Limits.DEPTH;

  private static final int PLACES = 512;

  private final @Nullable FieldPlan[] fields = new FieldPlan[PLACES];
  private final @Nullable Object[] values = new Object[PLACES];
  private final int[] spans = new int[2 * PLACES];

  /** The field's last value, or null if there is none that may be reused at this depth. */
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Object valueOf(FieldPlan field, int depth) {
    return fields[place(field)] == field && depth < Limits.DEPTH / 2 ? values[place(field)] : null;
  }

  /** Whether this very instance is at the field's place, which another field may have put there. */
  @SuppressWarnings("ReferenceEquality") // To compare two values would cost more than to write one.
  public boolean isLast(FieldPlan field, @Nullable Object value, int depth) {
    return values[place(field)] == value && value != null && depth < Limits.DEPTH / 2;
  }

  public int startOf(FieldPlan field) {
    return spans[2 * place(field)];
  }

  public int lengthOf(FieldPlan field) {
    return spans[2 * place(field) + 1];
  }

  /** Notes that the same value is spelt here too, where the processor's cache still has it. */
  public void repeatedAt(FieldPlan field, int start) {
    spans[2 * place(field)] = start;
  }

  public void put(FieldPlan field, @Nullable Object value, int start, int end) {
    if (end - start <= LONGEST_PART) {
      int place = place(field);
      fields[place] = field;
      values[place] = value;
      spans[2 * place] = start;
      spans[2 * place + 1] = end - start;
    }
  }

  private static int place(FieldPlan field) {
    return field.hash & (PLACES - 1);
  }
}
