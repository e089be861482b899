package dev.kindsmith.internal.bind;

import dev.kindsmith.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link JsonValue} held as checked, compact UTF-8 until someone looks inside. Most are managed
 * fields, which are a third of a pod and are only ever written back.
 */
public final class CompactJson implements JsonValue {
  public final byte[] utf8;

  // Racy on purpose: it is immutable, and every thread parses an equal one.
  private @Nullable JsonTree tree;

  public CompactJson(byte[] utf8) {
    this.utf8 = utf8;
  }

  @Override
  public @Nullable Object toPlain() {
    JsonTree parsed = peek();
    tree = parsed;
    return parsed.toPlain();
  }

  @Override
  public boolean isNull() {
    return false;
  }

  /** The tree, without keeping it: comparing or hashing an object must not make it larger. */
  public JsonTree peek() {
    JsonTree parsed = tree;
    return parsed != null ? parsed : (JsonTree) JsonValue.parse(toString());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (other instanceof CompactJson that) {
      return Arrays.equals(utf8, that.utf8) || peek().equals(that.peek());
    }
    return peek().equals(other);
  }

  @Override
  public int hashCode() {
    return peek().hashCode();
  }

  @Override
  public String toString() {
    return new String(utf8, StandardCharsets.UTF_8);
  }
}
