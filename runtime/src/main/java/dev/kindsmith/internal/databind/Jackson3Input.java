package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.yaml.JsonErrors;
import dev.kindsmith.internal.json.JsonName;
import dev.kindsmith.internal.json.read.JsonInput;
import dev.kindsmith.internal.value.Mismatch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;

/** The tokens of a Jackson 3 parser. */
final class Jackson3Input extends JsonInput {
  /** Jackson 2's token for each of Jackson 3's, by ordinal. One of them has a new name. */
  private static final JsonToken[] TOKENS =
      Stream.of(tools.jackson.core.JsonToken.values())
          .map(token -> JsonToken.valueOf(token.name().replace("PROPERTY", "FIELD")))
          .toArray(JsonToken[]::new);

  private final JsonParser parser;

  Jackson3Input(JsonParser parser) {
    this.parser = parser;
  }

  @SuppressWarnings(
      "EnumOrdinal") // The table is made from the same enum, and this runs for every token.
  private static @Nullable JsonToken translated(tools.jackson.core.@Nullable JsonToken token) {
    return token == null ? null : TOKENS[token.ordinal()];
  }

  @Override
  protected @Nullable JsonToken current() {
    return translated(parser.currentToken());
  }

  @Override
  protected @Nullable JsonToken next() {
    try {
      return translated(parser.nextToken());
    } catch (StreamReadException | StreamConstraintsException malformed) {
      throw mismatch(malformed);
    }
  }

  @Override
  protected @Nullable JsonToken nextMember(@Nullable JsonName expected) {
    try {
      if (expected == null) {
        parser.nextToken();
      } else if (parser.nextName(Jackson3Output.nameOf(expected))) {
        return translated(parser.nextToken());
      }
    } catch (StreamReadException | StreamConstraintsException malformed) {
      throw mismatchAtKey(malformed);
    }
    return parser.hasToken(tools.jackson.core.JsonToken.PROPERTY_NAME)
        ? JsonToken.FIELD_NAME
        : JsonToken.END_OBJECT;
  }

  @Override
  protected @Nullable String nextText(JsonName expected) {
    try {
      if (!parser.nextName(Jackson3Output.nameOf(expected))) {
        return null;
      }
    } catch (StreamReadException | StreamConstraintsException malformed) {
      throw mismatchAtKey(malformed);
    }
    try {
      return parser.nextStringValue();
    } catch (StreamReadException | StreamConstraintsException malformed) {
      throw mismatch(malformed).in(expected.wireName());
    }
  }

  @Override
  protected String text() {
    try {
      return parser.getString();
    } catch (StreamReadException | StreamConstraintsException malformed) {
      throw mismatch(malformed);
    }
  }

  @Override
  protected Number integer() {
    return parser.getNumberValue();
  }

  @Override
  protected Position position(boolean whereStopped) {
    TokenStreamLocation at =
        whereStopped ? parser.currentLocation() : parser.currentTokenLocation();
    return new Position(at.getLineNr(), at.getColumnNr());
  }

  /** Jackson reads a number or a literal together with the name before it. */
  private Mismatch mismatchAtKey(JacksonException malformed) {
    return current() == JsonToken.FIELD_NAME
        ? mismatch(malformed).in(parser.currentName())
        : mismatch(malformed);
  }

  private static Mismatch mismatch(JacksonException malformed) {
    return Mismatch.syntax(
        malformed instanceof StreamConstraintsException
            ? JsonErrors.pastALimit(malformed.getOriginalMessage())
            : "malformed JSON");
  }
}
