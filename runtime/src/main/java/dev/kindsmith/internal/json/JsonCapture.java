package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Checks an object or array as the decoder would, and writes it again as compact UTF-8. */
final class JsonCapture {
  private JsonCapture() {}

  /** Consumes the value that the parser has just opened. */
  static byte[] capture(JsonParser parser, OpenKeys keys, int depth) throws IOException {
    try (BufferOutput out = new BufferOutput(null)) {
      int open = depth;
      for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
        if (token == JsonToken.FIELD_NAME) {
          keys.add(parser.currentName());
          out.name(parser.currentName());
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
          scalar(parser, token, out);
        }
      }
    }
  }

  private static void scalar(JsonParser parser, @Nullable JsonToken token, BufferOutput out)
      throws IOException {
    if (token == null || token == JsonToken.VALUE_EMBEDDED_OBJECT) {
      throw new Mismatch("expected a JSON value, but found " + Tokens.describe(token));
    } else if (token == JsonToken.VALUE_STRING) {
      out.string(parser.getText());
    } else if (token.isNumeric()) {
      out.literal(Tokens.number(parser, token));
    } else {
      out.literal(token.isBoolean() ? parser.getBooleanValue() : null);
    }
  }
}
