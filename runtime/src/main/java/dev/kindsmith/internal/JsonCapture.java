package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Checks an object or array as the decoder would, and writes it again as compact UTF-8. */
final class JsonCapture {
  private JsonCapture() {}

  /** Consumes the value that the parser has just opened. */
  static byte[] capture(JsonParser parser, OpenKeys keys, int depth) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
    try (JsonGenerator copy = Json.FACTORY.createGenerator(bytes)) {
      copy(parser, copy, keys, depth);
    }
    return bytes.toByteArray();
  }

  private static void copy(JsonParser parser, JsonGenerator copy, OpenKeys keys, int start)
      throws IOException {
    int depth = start;
    for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
      if (token == JsonToken.FIELD_NAME) {
        keys.add(parser.currentName());
      } else if (token == JsonToken.START_OBJECT || token == JsonToken.START_ARRAY) {
        depth = Limits.deeper(depth);
        keys.open();
      } else if (token == JsonToken.END_OBJECT || token == JsonToken.END_ARRAY) {
        depth--;
        keys.close();
      } else if (token == null || token == JsonToken.VALUE_EMBEDDED_OBJECT) {
        throw new Mismatch("expected a JSON value, but found " + Tokens.describe(token));
      }
      if (token.isNumeric()) {
        copy.writeNumber(Tokens.number(parser, token).toString());
      } else if (token == JsonToken.VALUE_STRING) {
        // Asking for the String is what makes Jackson check its length.
        copy.writeString(parser.getText());
      } else {
        copy.copyCurrentEvent(parser);
      }
      if (depth == start) {
        return;
      }
    }
  }
}
