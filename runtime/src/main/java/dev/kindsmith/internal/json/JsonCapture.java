package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks an object or array as the decoder would, and writes it again as compact UTF-8. */
final class JsonCapture {
  /** A small document is not worth the set-up of guessing. */
  private static final int KEYS_BEFORE_GUESSING = 256;

  private static final int MOST_KNOWN = 2048;

  private final JsonInput input;
  private final OpenKeys keys;

  /**
   * Sets of managed fields repeat a few hundred keys, and a parser matches an expected one fastest.
   */
  private final Map<String, Key> known = new HashMap<>();

  private int keyCount;

  private static final class Key extends JsonName {
    @Nullable Key likelyNext;

    Key(String text) {
      super(text);
    }
  }

  JsonCapture(JsonInput input, OpenKeys keys) {
    this.input = input;
    this.keys = keys;
  }

  /** Consumes the value that the parser has just opened. */
  CompactJson take(int depth) throws IOException {
    try (BufferOutput out = new BufferOutput(null)) {
      value(input.current(), null, depth, out);
      return new CompactJson(out.toByteArray());
    }
  }

  /** Gives the last key that was read, by which to guess the next. */
  private @Nullable Key value(
      @Nullable JsonToken token, @Nullable Key previous, int depth, BufferOutput out)
      throws IOException {
    Key last = previous;
    if (token == JsonToken.START_OBJECT) {
      last = object(previous, Limits.deeper(depth), out);
    } else if (token == JsonToken.START_ARRAY) {
      int inner = Limits.deeper(depth);
      out.open(false);
      for (JsonToken item = input.next(); item != JsonToken.END_ARRAY; item = input.next()) {
        last = value(item, last, inner, out);
      }
      out.close(false);
    } else {
      scalar(token, out);
    }
    return last;
  }

  private @Nullable Key object(@Nullable Key previous, int depth, BufferOutput out)
      throws IOException {
    Key last = previous;
    boolean isEmpty = true;
    out.open(true);
    while (true) {
      Key key = last == null ? null : last.likelyNext;
      if (!input.nextNameIs(key)) {
        if (input.current() != JsonToken.FIELD_NAME) {
          break;
        }
        key = learn(input.text(), last);
      }
      // Most objects in a set of fields are empty, and need no check for repeated keys.
      if (isEmpty) {
        keys.open();
        isEmpty = false;
      }
      if (key == null) {
        keys.add(input.text());
        out.name(input.text());
      } else {
        keys.add(key.wireName());
        out.name(key);
      }
      last = value(input.next(), key, depth, out);
    }
    if (!isEmpty) {
      keys.close();
    }
    out.close(true);
    return last;
  }

  private @Nullable Key learn(String text, @Nullable Key previous) {
    Key key = known.get(text);
    if (key == null && ++keyCount > KEYS_BEFORE_GUESSING && known.size() < MOST_KNOWN) {
      key = new Key(text);
      known.put(text, key);
    }
    if (previous != null) {
      previous.likelyNext = key;
    }
    return key;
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
