package dev.kindsmith.internal.bind;

import dev.kindsmith.JsonValue;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link JsonValue} held as checked, compact UTF-8 until someone looks inside. Most are managed
 * fields, which are a third of a pod and are only ever written back.
 */
public final class CompactJson implements JsonValue {
  public final byte[] utf8;

  /**
   * Held weakly, or one look at the managed fields would triple a cached object for good. Threads
   * that race parse equal trees.
   */
  private @Nullable WeakReference<JsonTree> tree;

  public CompactJson(byte[] utf8) {
    this.utf8 = utf8;
  }

  @Override
  public @Nullable Object toPlain() {
    return parsed().toPlain();
  }

  @Override
  public boolean isNull() {
    return false;
  }

  private JsonTree parsed() {
    WeakReference<JsonTree> held = tree;
    JsonTree parsed = held == null ? null : held.get();
    if (parsed == null) {
      parsed = (JsonTree) JsonValue.parse(toString());
      tree = new WeakReference<>(parsed);
    }
    return parsed;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (other instanceof CompactJson that) {
      return Arrays.equals(utf8, that.utf8) || parsed().equals(that.parsed());
    }
    return parsed().equals(other);
  }

  @Override
  public int hashCode() {
    return parsed().hashCode();
  }

  @Override
  public String toString() {
    return new String(utf8, StandardCharsets.UTF_8);
  }
}
