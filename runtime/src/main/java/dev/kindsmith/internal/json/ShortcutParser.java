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
 * the expected field with no white space, a plain ASCII string, a set of managed fields. Each
 * declines whatever it cannot prove well-formed, and then Jackson reads it as usual, so every error
 * is Jackson's. The value before must have been consumed.
 */
final class ShortcutParser extends UTF8StreamJsonParser {
  /** Below Jackson's limit on the length of a key, so that the shortcut need not check that. */
  private static final int LONGEST_SHORTCUT = 32_768;

  /** Nine digits always fit an int. */
  private static final int LONGEST_LITERAL = 9;

  /** A label's key has at most 317 characters. */
  private static final int LONGEST_KEY = 320;

  /** Stands in for Jackson's table of names, which is also one for the whole process. */
  private static final Pool KEYS = new Pool(4096);

  ShortcutParser(
      IOContext context,
      int features,
      @Nullable InputStream in,
      ByteQuadsCanonicalizer names,
      byte[] buffer,
      int end) {
    super(context, features, in, null, names, buffer, 0, end, 0, in != null);
  }

  /** Consumes the field's name, if it is next, and gives its value's first token; null declines. */
  @Nullable JsonToken takeField(FieldPlan field) throws IOException {
    int start = afterName(field);
    return start == DECLINED ? null : takeValue(start);
  }

  /**
   * Consumes a field that {@link FieldPlan#isSimple}, if it is next, and gives its value; null
   * declines. No token is made for it, since nothing can be wrong with it.
   */
  @Nullable Object takeSimpleField(FieldPlan field, @Nullable Pool pool) throws IOException {
    int start = afterName(field);
    if (start == DECLINED) {
      return null;
    }
    ValueKind kind = field.field.type().kind();
    Object value;
    if (kind == ValueKind.STRING) {
      value = _inputBuffer[start] == '"' ? asciiString(start + 1, pool) : null;
    } else {
      value = kind == ValueKind.BOOLEAN ? flag(start) : digits(start, kind == ValueKind.LONG);
    }
    if (value != null) {
      _parsingContext.expectComma();
    }
    return value;
  }

  /**
   * Consumes a map's next key and the opening quote of its value, if both are plain; null declines.
   */
  @Nullable String takeKeyOfString() {
    int start = afterComma();
    if (start == DECLINED || start >= _inputEnd || _inputBuffer[start] != '"') {
      return null;
    }
    byte[] buffer = _inputBuffer;
    int limit = Math.min(_inputEnd - 2, start + LONGEST_KEY);
    int end = ByteScanner.plainRunEnd(buffer, start + 1, limit);
    if (end >= limit || buffer[end] != '"' || buffer[end + 1] != ':' || buffer[end + 2] != '"') {
      return null;
    }
    takeValue(end + 2);
    return KEYS.string(buffer, start + 1, end);
  }

  /** Gives the first token of the array's next item; null declines. */
  @Nullable JsonToken takeItem() {
    int start = afterComma();
    return start == DECLINED || start >= _inputEnd ? null : takeValue(start);
  }

  /** Consumes the end of the open object or array, if it is next. */
  boolean takeEnd(boolean ofObject) {
    if (_inputPtr >= _inputEnd || _inputBuffer[_inputPtr] != (ofObject ? '}' : ']')) {
      return false;
    }
    startToken(_inputPtr);
    _parsingContext = _parsingContext.clearAndGetParent();
    _currToken = ofObject ? JsonToken.END_OBJECT : JsonToken.END_ARRAY;
    return true;
  }

  private int afterComma() {
    if (_parsingContext.getEntryCount() == 0) {
      return _inputPtr;
    }
    return _inputPtr < _inputEnd && _inputBuffer[_inputPtr] == ',' ? _inputPtr + 1 : DECLINED;
  }

  /** Where the field's value starts, with more than the longest literal left in the buffer. */
  private int afterName(FieldPlan field) throws IOException {
    EncodedName name = field.encodedName();
    int start = afterComma();
    int end = start + name.length;
    boolean matches =
        start != DECLINED && end < _inputEnd - EncodedName.SHORT && name.isAt(_inputBuffer, start);
    return matches ? end : DECLINED;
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
    if (_inputBuffer[end] != ',' && _inputBuffer[end] != '}') {
      return false;
    }
    _inputPtr = end;
    return true;
  }

  /** Consumes a token's first byte, and notes its position for error messages. */
  private void startToken(int position) {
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
  byte @Nullable [] takeFieldSet() throws IOException {
    int start = _inputPtr - 1;
    int limit = Math.min(_inputEnd, start + LONGEST_SHORTCUT);
    int end = ByteScanner.fieldSetEnd(_inputBuffer, start, limit, ByteScanner.FIELD_SET_DEPTH);
    if (end == DECLINED) {
      return null;
    }
    byte[] bytes = Arrays.copyOfRange(_inputBuffer, start, end);
    // Jackson sees only the closing brace, as if the object were empty.
    _inputPtr = end - 1;
    nextToken();
    return bytes;
  }
}
