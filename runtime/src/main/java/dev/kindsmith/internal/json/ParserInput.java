package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.kindsmith.common.yaml.JsonErrors;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The tokens of a Jackson 2 parser. */
final class ParserInput extends JsonInput {
  private static final String EXPECTED_KEY =
      "; expected a quoted key and a colon, with a comma between entries";
  private static final String EXPECTED_ITEM = "; expected a value, with a comma between items";

  /** The parser again, if it has the shortcut. */
  final @Nullable ShortcutParser shortcuts;

  private final JsonParser parser;

  /** All of the text, if it is in memory and meant as UTF-8. It only makes errors more exact. */
  private final byte @Nullable [] utf8;

  ParserInput(JsonParser parser, @Nullable ShortcutParser shortcuts, byte @Nullable [] utf8) {
    this.shortcuts = shortcuts;
    this.parser = parser;
    this.utf8 = utf8;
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
    return new Position(at.getLineNr(), at.getColumnNr());
  }

  /** Jackson reads a number or a literal together with the name before it. */
  private Mismatch mismatchAtKey(JsonProcessingException malformed) throws IOException {
    return parser.hasToken(JsonToken.FIELD_NAME)
        ? mismatch(malformed, "").in(parser.currentName())
        : mismatch(malformed, EXPECTED_KEY);
  }

  private Mismatch mismatch(JsonProcessingException malformed, String expected) {
    if (utf8 != null && !JsonErrors.isUtf8(utf8)) {
      return Mismatch.syntax("the text is not UTF-8");
    }
    return Mismatch.syntax(
        JsonErrors.gist(malformed, utf8 == null ? Long.MAX_VALUE : utf8.length)
            + (malformed instanceof StreamConstraintsException ? "" : expected));
  }
}
