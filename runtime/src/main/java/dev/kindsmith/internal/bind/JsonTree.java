package dev.kindsmith.internal.bind;

import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.json.write.JsonWriting;
import dev.kindsmith.internal.value.Mismatch;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A {@link JsonValue} held as immutable plain values. */
public final class JsonTree implements JsonValue {
  private final @Nullable Object plain;

  public JsonTree(@Nullable Object plain) {
    this.plain = plain;
  }

  /** A deep copy of any value that has a JSON form. */
  public static JsonValue copyOf(@Nullable Object value) {
    try {
      return value instanceof JsonValue json ? json : new JsonTree(Plain.freeze(value, 0));
    } catch (Mismatch mismatch) {
      throw mismatch.toException("JsonValue");
    }
  }

  @Override
  public @Nullable Object toPlain() {
    return plain;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    // A value that is still compact text parses itself to compare.
    return other instanceof JsonTree that
        ? Equality.same(plain, that.plain)
        : other instanceof JsonValue json && json.equals(this);
  }

  @Override
  public int hashCode() {
    return Equality.hash(plain);
  }

  @Override
  public String toString() {
    return new String(JsonWriting.write(this), StandardCharsets.UTF_8);
  }
}
