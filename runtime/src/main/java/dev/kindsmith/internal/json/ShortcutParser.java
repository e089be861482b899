package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import dev.kindsmith.internal.store.Type;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's UTF-8 parser, which lets the {@link FastDecoder} take an object or array that lies
 * whole in its buffer. This class is all that reaches into Jackson.
 */
final class ShortcutParser extends UTF8StreamJsonParser {
  /** What {@link #passesTrial} reads. */
  static final String TRIAL = "[[1,\n2],3]";

  /** Each level around a declined place would read up to it again, so only so many may try. */
  private static final int MOST_DECLINES = 8;

  private long declinedAt = -1;
  private int declines;

  /** The bytes after the end must be zero, or be past the buffer. */
  ShortcutParser(
      IOContext context,
      int features,
      @Nullable InputStream in,
      ByteQuadsCanonicalizer names,
      byte[] buffer,
      int end) {
    super(context, features, in, null, names, buffer, 0, end, 0, /* bufferRecyclable= */ false);
  }

  /** Consumes the object or array that has just opened and gives its value; null declines. */
  @Nullable Object takeWhole(FastDecoder fast, @Nullable Type type) throws IOException {
    int start = _inputPtr - 1;
    if (declines >= MOST_DECLINES && _currInputProcessed + start <= declinedAt) {
      return null;
    }
    Object value = fast.part(_inputBuffer, start, type);
    Lexer text = fast.text;
    if (value == null) {
      long at = _currInputProcessed + text.position;
      declines = _currInputProcessed + start <= declinedAt ? declines + 1 : 1;
      declinedAt = Math.max(declinedAt, at);
      return null;
    }
    if (text.lines > 0) {
      _currInputRow += text.lines;
      _currInputRowStart = text.lineStart;
    }
    // Jackson sees only the closing bracket, as if there were nothing inside.
    _inputPtr = text.position - 1;
    nextToken();
    return value;
  }

  /**
   * Whether this Jackson has the protected members that the shortcut uses, and they mean what they
   * did. The JVM links each on first use, so this takes the shortcut once, and lets Jackson go on
   * from there. The parser must be new, and over {@link #TRIAL}.
   */
  boolean passesTrial() throws IOException {
    nextToken();
    return nextToken() == JsonToken.START_ARRAY
        && List.of(1, 2).equals(takeWhole(new FastDecoder(new ReadState(null, null)), null))
        && nextToken() == JsonToken.VALUE_NUMBER_INT
        && getIntValue() == 3
        && currentTokenLocation().getLineNr() == 2
        && _currInputProcessed == 0;
  }
}
