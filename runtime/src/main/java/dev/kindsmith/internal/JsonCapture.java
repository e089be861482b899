package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks an object or array as the decoder would, and keeps it as compact UTF-8. */
final class JsonCapture {
  private final OpenKeys keys;
  private final ByteArrayBuilder buffer = new ByteArrayBuilder();
  private @Nullable JsonGenerator sink;

  JsonCapture(OpenKeys keys) {
    this.keys = keys;
  }

  /**
   * Consumes the value that the parser has just opened.
   *
   * @param source the UTF-8 that the parser is reading, if its offsets index an array
   */
  byte[] capture(JsonParser parser, byte @Nullable [] source, int depth) throws IOException {
    if (source == null) {
      return rewrite(parser, depth);
    }
    int start = (int) parser.currentLocation().getByteOffset() - 1;
    if (start + 1 < source.length && source[start + 1] <= ' ') {
      return rewrite(parser, depth);
    }
    boolean hasFraction = walk(parser, null, depth);
    byte[] raw = Arrays.copyOfRange(source, start, (int) parser.currentLocation().getByteOffset());
    if (!hasFraction && raw.length <= Limits.STRING_LENGTH && isAsciiWithoutSpace(raw)) {
      return raw;
    }
    // Strings were only skipped, so their encoding and length are yet to be checked; and a fraction
    // should be written the same however it was read.
    try (JsonParser again = Json.FACTORY.createParser(raw)) {
      again.nextToken();
      return rewrite(again, depth);
    }
  }

  private byte[] rewrite(JsonParser parser, int depth) throws IOException {
    if (sink == null) {
      sink = Json.FACTORY.createGenerator(buffer).setRootValueSeparator(null);
    }
    buffer.reset();
    walk(parser, sink, depth);
    sink.flush();
    return buffer.toByteArray();
  }

  /** Says whether any number was not an integer. */
  private boolean walk(JsonParser parser, @Nullable JsonGenerator copy, int start)
      throws IOException {
    int depth = start;
    boolean hasFraction = false;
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
      } else if (token.isNumeric()) {
        hasFraction |= token == JsonToken.VALUE_NUMBER_FLOAT;
        Number number = Tokens.number(parser, token);
        if (copy != null) {
          copy.writeNumber(number.toString());
        }
        continue;
      }
      if (copy != null) {
        copy.copyCurrentEvent(parser);
      }
      if (depth == start) {
        return hasFraction;
      }
    }
  }

  private static boolean isAsciiWithoutSpace(byte[] bytes) {
    // With no branch in it, the loop is vectorized.
    int signs = 0;
    for (byte each : bytes) {
      signs |= each - '!';
    }
    return signs >= 0;
  }
}
