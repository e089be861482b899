package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Checks an object or array as the decoder would, and writes it again as compact UTF-8. */
final class JsonCapture {
  private final JsonInput input;
  private final OpenKeys keys;
  private final KeyGuesses guesses = new KeyGuesses();

  JsonCapture(JsonInput input, OpenKeys keys) {
    this.input = input;
    this.keys = keys;
  }

  /** Consumes the value that the parser has just opened. */
  CompactJson take(int depth) throws IOException {
    try (BufferOutput out = new BufferOutput(null)) {
      value(input.current(), 0, depth, out);
      return new CompactJson(out.toByteArray());
    }
  }

  /** The place is a hash of the key that the value belongs to. */
  private void value(@Nullable JsonToken token, int place, int depth, BufferOutput out)
      throws IOException {
    if (token == JsonToken.START_OBJECT) {
      object(place, Limits.deeper(depth), out);
    } else if (token == JsonToken.START_ARRAY) {
      int inner = Limits.deeper(depth);
      out.open(false);
      for (JsonToken item = input.next(); item != JsonToken.END_ARRAY; item = input.next()) {
        value(item, place, inner, out);
      }
      out.close(false);
    } else {
      scalar(token, out);
    }
  }

  private void object(int place, int depth, BufferOutput out) throws IOException {
    int previous = 0;
    boolean isEmpty = true;
    out.open(true);
    while (true) {
      JsonName guess = guesses.after(place, previous);
      JsonName name = input.nextNameIs(guess) ? guess : null;
      if (name == null && input.current() != JsonToken.FIELD_NAME) {
        break;
      }
      // Most objects in a set of fields are empty, and need no check for repeated keys.
      if (isEmpty) {
        keys.open();
        isEmpty = false;
      }
      String key = name == null ? input.text() : name.wireName();
      keys.add(key);
      if (name == null) {
        guesses.learn(place, previous, key);
        out.name(key);
      } else {
        out.name(name);
      }
      previous = key.hashCode();
      value(input.next(), previous, depth, out);
    }
    if (!isEmpty) {
      keys.close();
    }
    out.close(true);
  }

  private void scalar(@Nullable JsonToken token, BufferOutput out) throws IOException {
    if (token == null || token == JsonToken.VALUE_EMBEDDED_OBJECT) {
      throw new Mismatch("expected a JSON value, but found " + JsonInput.describe(token));
    } else if (token == JsonToken.VALUE_STRING) {
      out.string(input.text());
    } else if (token.isNumeric()) {
      out.literal(input.number(token));
    } else {
      out.literal(token.isBoolean() ? (Object) (token == JsonToken.VALUE_TRUE) : null);
    }
  }
}
