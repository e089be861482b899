package dev.kindsmith.internal.json;

import dev.kindsmith.internal.store.Slots;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The parts of every list and map that is being read, so that only finished ones are allocated. */
final class OpenItems {
  private @Nullable Object[] stack = new Object[32];
  private int top;

  /** Where the parts of a collection that starts now will lie. */
  int mark() {
    return top;
  }

  void push(@Nullable Object value) {
    if (top == stack.length) {
      stack = Arrays.copyOf(stack, top * 2);
    }
    stack[top++] = value;
  }

  @Nullable Object[] pop(int mark) {
    @Nullable Object[] items = top == mark ? Slots.NONE : new Object[top - mark];
    System.arraycopy(stack, mark, items, 0, items.length);
    top = mark;
    return items;
  }
}
