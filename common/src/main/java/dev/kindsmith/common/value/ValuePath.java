package dev.kindsmith.common.value;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The way from the top of a value to a part of it. A step is a String key, an Integer index or an
 * {@link ItemKey}. Immutable, and a longer path shares the shorter one.
 */
public final class ValuePath {
  /** The value itself. */
  public static final ValuePath TOP = new ValuePath(null, "");

  private final @Nullable ValuePath parent;
  private final Object last;
  private final int size;

  private ValuePath(@Nullable ValuePath parent, Object last) {
    this.parent = parent;
    this.last = last;
    this.size = parent == null ? 0 : parent.size + 1;
  }

  /** The path with these steps. */
  public static ValuePath of(Collection<?> steps) {
    return TOP.thenAll(steps);
  }

  /**
   * Reads what {@link #toString} writes. It also takes a server's spellings: {@code .spec.name},
   * {@code data[tls.key]} and {@code data['tls.key']}.
   *
   * @throws IllegalArgumentException if the text is no path
   */
  public static ValuePath parse(String text) {
    return PathSyntax.parse(text);
  }

  /** As {@link #parse}, for text that came from elsewhere: what is no path is taken for one key. */
  public static ValuePath parseOrKey(String text) {
    try {
      return parse(text);
    } catch (IllegalArgumentException notAPath) {
      return TOP.then(text);
    }
  }

  /**
   * Reads a JSON pointer (RFC 6901). It cannot tell an index from a key, so each step is a String.
   */
  public static ValuePath ofPointer(String pointer) {
    return of(
        Arrays.stream(pointer.split("/", -1))
            .skip(1)
            .map(step -> step.replace("~1", "/").replace("~0", "~"))
            .toList());
  }

  /** One step further in. */
  public ValuePath then(Object step) {
    return new ValuePath(this, step);
  }

  /** Several steps further in. */
  public ValuePath thenAll(Collection<?> steps) {
    ValuePath path = this;
    for (Object step : steps) {
      path = path.then(step);
    }
    return path;
  }

  /** The path without its last step, or null at the top. */
  public @Nullable ValuePath parent() {
    return parent;
  }

  /** The last step of a path that is not empty. */
  public Object last() {
    return last;
  }

  /** The number of steps. */
  public int size() {
    return size;
  }

  /** Whether this is the top. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** The steps, from the top. */
  public List<Object> steps() {
    Object[] steps = new Object[size];
    for (ValuePath at = this; at.parent != null; at = at.parent) {
      steps[at.size - 1] = at.last;
    }
    return List.of(steps);
  }

  /** The part of a plain value that this path leads to, or null. */
  public @Nullable Object find(@Nullable Object value) {
    for (Object step : steps()) {
      if (value instanceof List<?> list) {
        int index = indexIn(list, step);
        value = index < 0 ? null : list.get(index);
      } else {
        value = step instanceof String key ? Trees.at(value, key) : null;
      }
    }
    return value;
  }

  /** The position of the first item that a step names, or -1. */
  public static int indexIn(List<?> items, Object step) {
    if (step instanceof ItemKey key) {
      return IntStream.range(0, items.size())
          .filter(i -> key.matches(items.get(i)))
          .findFirst()
          .orElse(-1);
    }
    return step instanceof Integer index && index < items.size() ? index : -1;
  }

  /** As a JSON pointer. No step may be an {@link ItemKey}. */
  public String pointer() {
    StringBuilder text = new StringBuilder();
    steps()
        .forEach(
            step -> text.append('/').append(step.toString().replace("~", "~0").replace("/", "~1")));
    return text.toString();
  }

  /** Text that {@link #parse} reads back, such as {@code metadata.labels["example.com/tier"]}. */
  @Override
  public String toString() {
    return PathSyntax.format(steps());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValuePath that && size == that.size && steps().equals(that.steps());
  }

  @Override
  public int hashCode() {
    return steps().hashCode();
  }
}
