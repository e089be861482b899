package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Checks an object or array as the decoder would, and writes it again as compact UTF-8. */
final class JsonCapture {
  private JsonCapture() {}

  /** Consumes the value that the parser has just opened. */
  static byte[] capture(JsonInput input, OpenKeys keys, int depth) throws IOException {
    try (BufferOutput out = new BufferOutput(null)) {
      int open = depth;
      for (JsonToken token = input.current(); ; token = input.next()) {
        if (token == JsonToken.FIELD_NAME) {
          String name = input.text();
          keys.add(name);
          out.name(name);
        } else if (token == JsonToken.START_OBJECT || token == JsonToken.START_ARRAY) {
          open = Limits.deeper(open);
          keys.open();
          out.open(token == JsonToken.START_OBJECT);
        } else if (token == JsonToken.END_OBJECT || token == JsonToken.END_ARRAY) {
          keys.close();
          out.close(token == JsonToken.END_OBJECT);
          if (--open == depth) {
            return out.toByteArray();
          }
        } else {
          scalar(input, token, out);
        }
      }
    }
  }

  private static void scalar(JsonInput input, @Nullable JsonToken token, BufferOutput out)
      throws IOException {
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
