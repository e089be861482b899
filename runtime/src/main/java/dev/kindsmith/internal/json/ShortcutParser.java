package dev.kindsmith.internal.json;

import static dev.kindsmith.internal.json.ByteScanner.DECLINED;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import dev.kindsmith.common.schema.ValueKind;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's UTF-8 parser, with shortcuts through its buffer for what a server nearly always sends:
 * a known field, a plain ASCII string, a set of managed fields. Each declines whatever it cannot
 * prove well-formed, and then Jackson reads it as usual, so every error is Jackson's. The value
 * before must have been consumed.
 */
final class ShortcutParser extends UTF8StreamJsonParser {
  /** Below Jackson's limit on the length of a key, so that the shortcut need not check that. */
  private static final int LONGEST_SHORTCUT = 32_768;

  /** Indentation makes a set of fields several times as long. */
  private static final int LONGEST_INDENTED = 1 << 20;

  /** What {@link #passesTrial} reads. */
  static final String TRIAL = "[[],\n{\"k\":\"v\"}]";

  /** Nine digits always fit an int. */
  private static final int LONGEST_LITERAL = 9;

  /** A label's key has at most 317 characters. */
  private static final int LONGEST_KEY = 320;

  /** Stands in for Jackson's table of names, which is also one for the whole process. */
  private static final Pool KEYS = new Pool(4096);

  /** Where the value of the field that {@link #peekField} gave starts. */
  private int peeked = DECLINED;

  /** The line breaks between Jackson's position and the one that a shortcut has looked ahead to. */
  private int linesAhead;

  private int lineStartAhead;
  private @Nullable IndentedFieldSet indented;

  ShortcutParser(
      IOContext context,
      int features,
      @Nullable InputStream in,
      ByteQuadsCanonicalizer names,
      byte[] buffer,
      int end) {
    super(context, features, in, null, names, buffer, 0, end, 0, in != null);
  }

  /**
   * The known field whose name is next, or null to decline. Nothing but white space is consumed.
   */
  @Nullable FieldPlan peekField(TypePlan plan, @Nullable FieldPlan previous) throws IOException {
    byte[] buffer = _inputBuffer;
    int start = afterComma();
    if (start == DECLINED) {
      return null;
    }
    FieldPlan field = plan.likelyAfter(previous);
    int afterColon = field == null ? DECLINED : afterName(field.encodedName(), start);
    if (afterColon == DECLINED) {
      int quote = keyEnd(start);
      field = quote > start + 1 ? plan.field(buffer, start + 1, quote) : null;
      if (field == null) {
        return null;
      }
      plan.noteOrder(previous, field);
      afterColon = afterColon(quote);
    }
    int value = afterSpace(afterColon);
    // Each value's shortcut may look this far ahead without a check.
    peeked = value < _inputEnd - EncodedName.SHORT ? value : DECLINED;
    return peeked == DECLINED ? null : field;
  }

  /** Whether {@link #peekField} gave a field that is still unread. */
  boolean hasPeeked() {
    return peeked != DECLINED;
  }

  /** Consumes the peeked field's name and gives its value's first token; null declines. */
  @Nullable JsonToken takePeekedValue() {
    int start = peeked;
    peeked = DECLINED;
    return takeValue(start);
  }

  /**
   * Consumes the peeked field, which must be {@link FieldPlan#isSimple}, and gives its value; null
   * declines. No token is made for it, since nothing can be wrong with it.
   */
  @Nullable Object takeSimpleValue(ValueKind kind, @Nullable Pool pool) {
    int start = peeked;
    if (start == DECLINED) {
      return null;
    }
    Object value;
    if (kind == ValueKind.STRING) {
      value = _inputBuffer[start] == '"' ? asciiString(start + 1, pool) : null;
    } else {
      value = kind == ValueKind.BOOLEAN ? flag(start) : digits(start, kind == ValueKind.LONG);
    }
    if (value != null) {
      peeked = DECLINED;
      countLines();
      _parsingContext.expectComma();
    }
    return value;
  }

  /**
   * Consumes a map's next key and the opening quote of its value, if both are plain; null declines.
   */
  @Nullable String takeKeyOfString() {
    int start = afterComma();
    int quote = start == DECLINED ? DECLINED : keyEnd(start);
    int value = quote == DECLINED ? DECLINED : afterSpace(afterColon(quote));
    if (value == DECLINED || _inputBuffer[value] != '"') {
      return null;
    }
    takeValue(value);
    return KEYS.string(_inputBuffer, start + 1, quote);
  }

  /** Gives the first token of the array's next item; null declines. */
  @Nullable JsonToken takeItem() {
    int start = afterComma();
    return start == DECLINED ? null : takeValue(start);
  }

  /** Consumes the end of the open object or array, if it is next. */
  boolean takeEnd(boolean ofObject) {
    linesAhead = 0;
    int next = afterSpace(_inputPtr);
    if (next == DECLINED || _inputBuffer[next] != (ofObject ? '}' : ']')) {
      return false;
    }
    startToken(next);
    _parsingContext = _parsingContext.clearAndGetParent();
    _currToken = ofObject ? JsonToken.END_OBJECT : JsonToken.END_ARRAY;
    return true;
  }

  /** Where the next key or item starts. */
  private int afterComma() {
    linesAhead = 0;
    int next = _inputPtr;
    if (_parsingContext.getEntryCount() == 0) {
      return afterSpace(next);
    }
    return next < _inputEnd && _inputBuffer[next] == ',' ? afterSpace(next + 1) : DECLINED;
  }

  private int afterName(EncodedName name, int start) {
    int end = start + name.length;
    return end < _inputEnd - EncodedName.SHORT && name.isAt(_inputBuffer, start) ? end : DECLINED;
  }

  /** The position of the closing quote, if a plain key starts here. */
  private int keyEnd(int start) {
    int limit = Math.min(_inputEnd, start + LONGEST_KEY);
    int end =
        _inputBuffer[start] == '"'
            ? ByteScanner.plainRunEnd(_inputBuffer, start + 1, limit)
            : limit;
    return end < limit && _inputBuffer[end] == '"' ? end : DECLINED;
  }

  private int afterColon(int quote) {
    int colon = afterSpace(quote + 1);
    return colon != DECLINED && _inputBuffer[colon] == ':' ? colon + 1 : DECLINED;
  }

  /**
   * The first position in the buffer from here on with no white space. A decline passes through.
   */
  private int afterSpace(int position) {
    if (position == DECLINED || position >= _inputEnd) {
      return DECLINED;
    }
    return _inputBuffer[position] > ' ' ? position : afterIndent(position);
  }

  private int afterIndent(int start) {
    byte[] buffer = _inputBuffer;
    int limit = _inputEnd;
    for (int position = start; position < limit; ) {
      byte next = buffer[position];
      if (next == ' '
          || next == '\t'
          || (next == '\r' && position + 1 < limit && buffer[position + 1] == '\n')) {
        position++;
      } else if (next == '\n') {
        linesAhead++;
        lineStartAhead = position + 1;
        position = ByteScanner.spacesEnd(buffer, position + 1, limit);
      } else {
        return position;
      }
    }
    return DECLINED;
  }

  /** Tells Jackson of the line breaks that a shortcut has passed, for its error messages. */
  private void countLines() {
    if (linesAhead != 0) {
      _currInputRow += linesAhead;
      _currInputRowStart = lineStartAhead;
      linesAhead = 0;
    }
  }

  /** Leaves Jackson as it would be after reading the token at this position. */
  private @Nullable JsonToken takeValue(int start) {
    byte first = _inputBuffer[start];
    if (first != '"' && first != '{' && first != '[') {
      return null;
    }
    _parsingContext.expectComma();
    startToken(start);
    if (first == '"') {
      _tokenIncomplete = true;
      _currToken = JsonToken.VALUE_STRING;
    } else if (first == '{') {
      _parsingContext = _parsingContext.createChildObjectContext(_tokenInputRow, _tokenInputCol);
      _currToken = JsonToken.START_OBJECT;
    } else {
      _parsingContext = _parsingContext.createChildArrayContext(_tokenInputRow, _tokenInputCol);
      _currToken = JsonToken.START_ARRAY;
    }
    return _currToken;
  }

  private @Nullable Boolean flag(int start) {
    long word = Words.get(_inputBuffer, start);
    boolean flag = _inputBuffer[start] == 't';
    int length = flag ? "true".length() : "false".length();
    long text = word & ((1L << (length * Byte.SIZE)) - 1);
    boolean taken = text == (flag ? Words.TRUE : Words.FALSE) && endLiteral(start + length);
    return taken ? flag : null;
  }

  /** Up to nine digits with no sign and no leading zero. */
  private @Nullable Object digits(int start, boolean asLong) {
    byte[] buffer = _inputBuffer;
    int limit = start + (buffer[start] == '0' ? 1 : LONGEST_LITERAL);
    int end = start;
    int number = 0;
    while (end < limit && buffer[end] >= '0' && buffer[end] <= '9') {
      number = 10 * number + (buffer[end++] - '0');
    }
    if (end == start || !endLiteral(end)) {
      return null;
    } else if (asLong) {
      return (long) number;
    }
    return number;
  }

  /** Moves to the position, if a field's value can end there. */
  private boolean endLiteral(int end) {
    byte next = _inputBuffer[end];
    if (next != ',' && next != '}' && next != '\n' && next != '\r' && next != ' ') {
      return false;
    }
    _inputPtr = end;
    return true;
  }

  /** Consumes a token's first byte, and notes its position for error messages. */
  private void startToken(int position) {
    countLines();
    _inputPtr = position + 1;
    _tokenInputRow = _currInputRow;
    _tokenInputTotal = _currInputProcessed + _inputPtr;
    _tokenInputCol = _inputPtr - _currInputRowStart;
  }

  /** Consumes the current string token and gives its text, or null to decline. */
  @Nullable String takeAsciiString(@Nullable Pool pool) {
    String text = _tokenIncomplete ? asciiString(_inputPtr, pool) : null;
    if (text != null) {
      _tokenIncomplete = false;
    }
    return text;
  }

  /** Consumes the string whose first character is at the position, if it is all plain. */
  @SuppressWarnings("deprecation") // The one constructor that copies ASCII without decoding it.
  private @Nullable String asciiString(int start, @Nullable Pool pool) {
    byte[] buffer = _inputBuffer;
    int limit = Math.min(_inputEnd, start + Pool.MAX_WEIGHT);
    int end = ByteScanner.plainRunEnd(buffer, start, limit);
    if (end >= limit || buffer[end] != '"') {
      return null;
    }
    _inputPtr = end + 1;
    return pool == null
        ? new String(buffer, 0, start, end - start)
        : pool.string(buffer, start, end);
  }

  /** Consumes the set of fields that has just opened and gives its bytes, or null to decline. */
  byte @Nullable [] takeFieldSet() {
    int start = _inputPtr - 1;
    int limit = Math.min(_inputEnd, start + LONGEST_SHORTCUT);
    int end = ByteScanner.fieldSetEnd(_inputBuffer, start, limit, ByteScanner.FIELD_SET_DEPTH);
    byte[] bytes;
    if (end != DECLINED) {
      bytes = Arrays.copyOfRange(_inputBuffer, start, end);
    } else {
      indented = indented == null ? new IndentedFieldSet() : indented;
      bytes = indented.compact(_inputBuffer, start, Math.min(_inputEnd, start + LONGEST_INDENTED));
      if (bytes == null) {
        return null;
      }
      end = indented.end;
      linesAhead = indented.lines;
      lineStartAhead = indented.lastLineStart;
      countLines();
    }
    _inputPtr = end - 1;
    takeEnd(/* ofObject= */ true);
    return bytes;
  }

  /**
   * Whether this Jackson has the protected members that the shortcuts use, and they mean what they
   * did. The JVM links each on first use, so this takes every kind of shortcut once, and lets
   * Jackson go on from there. The parser must be new, and over {@link #TRIAL}.
   */
  boolean passesTrial() throws IOException {
    return nextToken() == JsonToken.START_ARRAY
        && takeItem() == JsonToken.START_ARRAY
        && takeEnd(/* ofObject= */ false)
        && takeItem() == JsonToken.START_OBJECT
        && "k".equals(takeKeyOfString())
        && "v".equals(takeAsciiString(null))
        && nextToken() == JsonToken.END_OBJECT
        && nextToken() == JsonToken.END_ARRAY
        && nextToken() == null;
  }
}
