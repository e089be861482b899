package dev.kindsmith.internal.json.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.kindsmith.common.yaml.JsonErrors;
import dev.kindsmith.internal.json.JsonName;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The tokens of a Jackson 2 parser. */
final class ParserInput extends JsonInput implements Closeable {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          // Depth is counted by the decoder, which knows the path; Jackson's own limit is a
          // backstop.
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Limits.DEPTH + 1)
                  .maxStringLength(Limits.STRING_LENGTH)
                  .maxNumberLength(Limits.NUMBER_LENGTH)
                  .build())
          // Labels and annotations are anyone's text, and their hashes may collide on purpose.
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .build();

  private static final String EXPECTED_KEY =
      "; expected a quoted key and a colon, with a comma between entries";
  private static final String EXPECTED_ITEM = "; expected a value, with a comma between items";

  private final JsonParser parser;

  /** All of the text, if it is in memory. It only makes errors more exact. */
  private final byte @Nullable [] whole;

  /** Gives a position of the parser's in the user's text, from which items may have been cut. */
  private final UnaryOperator<Position> inSource;

  ParserInput(JsonParser parser, byte @Nullable [] whole, UnaryOperator<Position> inSource) {
    this.parser = parser;
    this.whole = whole;
    this.inSource = inSource;
  }

  static ParserInput of(byte[] json) throws IOException {
    return new ParserInput(FACTORY.createParser(json), json, UnaryOperator.identity());
  }

  /** Reads the bytes and then the stream, which is left open. */
  static ParserInput of(byte[] start, InputStream rest, UnaryOperator<Position> inSource)
      throws IOException {
    InputStream staysOpen =
        new FilterInputStream(rest) {
          @Override
          public void close() {}
        };
    return new ParserInput(
        FACTORY.createParser(new SequenceInputStream(new ByteArrayInputStream(start), staysOpen)),
        null,
        inSource);
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }

  @Override
  protected @Nullable JsonToken current() {
    return parser.currentToken();
  }

  @Override
  protected @Nullable JsonToken next() throws IOException {
    try {
      return parser.nextToken();
    } catch (JsonProcessingException malformed) {
      throw mismatch(malformed, parser.getParsingContext().inArray() ? EXPECTED_ITEM : "");
    }
  }

  @Override
  protected @Nullable JsonToken nextMember(@Nullable JsonName expected) throws IOException {
    try {
      if (expected == null) {
        parser.nextToken();
      } else if (parser.nextFieldName(expected.serializedName())) {
        return parser.nextToken();
      }
    } catch (JsonProcessingException malformed) {
      throw mismatchAtKey(malformed);
    }
    return parser.hasToken(JsonToken.FIELD_NAME) ? JsonToken.FIELD_NAME : JsonToken.END_OBJECT;
  }

  @Override
  protected @Nullable String nextText(JsonName expected) throws IOException {
    try {
      if (!parser.nextFieldName(expected.serializedName())) {
        return null;
      }
    } catch (JsonProcessingException malformed) {
      throw mismatchAtKey(malformed);
    }
    try {
      return parser.nextTextValue();
    } catch (JsonProcessingException malformed) {
      throw mismatch(malformed, "").in(expected.wireName());
    }
  }

  @Override
  protected String text() throws IOException {
    try {
      return parser.getText();
    } catch (JsonProcessingException malformed) {
      throw mismatch(malformed, "");
    }
  }

  @Override
  protected Number integer() throws IOException {
    try {
      return parser.getNumberValue();
    } catch (JsonProcessingException malformed) {
      throw mismatch(malformed, "");
    }
  }

  @Override
  protected Position position(boolean whereStopped) {
    JsonLocation at = whereStopped ? parser.currentLocation() : parser.currentTokenLocation();
    return inSource.apply(new Position(at.getLineNr(), at.getColumnNr()));
  }

  /** Jackson reads a number or a literal together with the name before it. */
  private Mismatch mismatchAtKey(JsonProcessingException malformed) throws IOException {
    return parser.hasToken(JsonToken.FIELD_NAME)
        ? mismatch(malformed, "").in(parser.currentName())
        : mismatch(malformed, EXPECTED_KEY);
  }

  private Mismatch mismatch(JsonProcessingException malformed, String expected) {
    // Jackson counts bytes only in text that it takes for UTF-8.
    byte[] utf8 = parser.currentLocation().getByteOffset() < 0 ? null : whole;
    if (utf8 != null && !JsonErrors.isUtf8(utf8)) {
      return Mismatch.syntax("the text is not UTF-8");
    }
    return Mismatch.syntax(
        JsonErrors.gist(malformed, utf8 == null ? Long.MAX_VALUE : utf8.length)
            + (malformed instanceof StreamConstraintsException ? "" : expected));
  }
}
