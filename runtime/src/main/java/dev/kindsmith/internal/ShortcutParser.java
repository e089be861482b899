package dev.kindsmith.internal;

import static dev.kindsmith.internal.ByteScanner.DECLINED;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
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

  private final ByteScanner scanner;

  private ShortcutParser(
      IOContext context,
      int features,
      @Nullable InputStream in,
      ByteQuadsCanonicalizer names,
      byte[] buffer,
      int start,
      int end) {
    super(context, features, in, null, names, buffer, start, end, 0, in != null);
    this.scanner = new ByteScanner(buffer);
  }

  /** Consumes the field's name, if it is next, and gives its value's first token; null declines. */
  @Nullable JsonToken takeField(Field field) throws IOException {
    EncodedName name = field.encodedName();
    int start = afterComma();
    int length = name.bytes.length;
    boolean matches =
        start != DECLINED
            && start + length + Long.BYTES < _inputEnd
            && scanner.startsWith(start, name.words, length);
    return matches ? takeValue(start + length) : null;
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

  /** Leaves Jackson as it would be after reading the token at this position. */
  private @Nullable JsonToken takeValue(int start) {
    byte first = _inputBuffer[start];
    if (first != '"' && first != '{' && first != '[') {
      return takeLiteral(start);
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

  /** True, false, null, or up to nine digits with no sign and no leading zero. */
  private @Nullable JsonToken takeLiteral(int start) {
    byte[] buffer = _inputBuffer;
    if (start + LONGEST_LITERAL >= _inputEnd) {
      return null;
    }
    JsonToken token =
        switch (buffer[start]) {
          case 't' -> JsonToken.VALUE_TRUE;
          case 'f' -> JsonToken.VALUE_FALSE;
          case 'n' -> JsonToken.VALUE_NULL;
          default -> JsonToken.VALUE_NUMBER_INT;
        };
    int end = start;
    int number = 0;
    if (token != JsonToken.VALUE_NUMBER_INT) {
      for (byte expected : token.asByteArray()) {
        if (buffer[end++] != expected) {
          return null;
        }
      }
    } else if (buffer[start] == '0') {
      end++;
    } else {
      while (end - start < LONGEST_LITERAL && buffer[end] >= '0' && buffer[end] <= '9') {
        number = 10 * number + (buffer[end++] - '0');
      }
    }
    if (end == start || (buffer[end] != ',' && buffer[end] != '}')) {
      return null;
    }
    _parsingContext.expectComma();
    startToken(start);
    _inputPtr = end;
    _numberInt = number;
    _numTypesValid = NR_INT;
    _currToken = token;
    return token;
  }

  /** Consumes a token's first byte, and notes its position for error messages. */
  private void startToken(int position) {
    _inputPtr = position + 1;
    _tokenInputRow = _currInputRow;
    _tokenInputTotal = _currInputProcessed + _inputPtr;
    _tokenInputCol = _inputPtr - _currInputRowStart;
  }

  /** Consumes the current string token and gives its text, or null to decline. */
  @SuppressWarnings("deprecation") // The one constructor that copies ASCII without decoding it.
  @Nullable String takeAsciiString(@Nullable Pool pool) {
    byte[] buffer = _inputBuffer;
    int start = _inputPtr;
    int limit = _tokenIncomplete ? Math.min(_inputEnd, start + Pool.MAX_WEIGHT) : start;
    int end = scanner.plainRunEnd(start, limit);
    if (end >= limit || buffer[end] != '"') {
      return null;
    }
    _inputPtr = end + 1;
    _tokenIncomplete = false;
    return pool == null
        ? new String(buffer, 0, start, end - start)
        : pool.string(buffer, start, end);
  }

  /** Consumes the set of fields that has just opened and gives its bytes, or null to decline. */
  byte @Nullable [] takeFieldSet() throws IOException {
    int start = _inputPtr - 1;
    int limit = Math.min(_inputEnd, start + LONGEST_SHORTCUT);
    int end = scanner.fieldSetEnd(start, limit, ByteScanner.FIELD_SET_DEPTH);
    if (end == DECLINED) {
      return null;
    }
    byte[] bytes = Arrays.copyOfRange(_inputBuffer, start, end);
    // Jackson sees only the closing brace, as if the object were empty.
    _inputPtr = end - 1;
    nextToken();
    return bytes;
  }

  /** Makes these parsers for UTF-8 with no byte order mark, and Jackson's own for the rest. */
  static final class Factory extends JsonFactory {
    private static final long serialVersionUID = 1L;

    Factory(JsonFactoryBuilder builder) {
      super(builder);
    }

    @Override
    protected JsonParser _createParser(byte[] data, int offset, int length, IOContext context)
        throws IOException {
      return isPlainUtf8(data, offset, length)
          ? new ShortcutParser(
              context, _parserFeatures, null, names(), data, offset, offset + length)
          : super._createParser(data, offset, length, context);
    }

    @Override
    protected JsonParser _createParser(InputStream in, IOContext context) throws IOException {
      byte[] first = in.readNBytes(2);
      if (!isPlainUtf8(first, 0, first.length)) {
        PushbackInputStream again = new PushbackInputStream(in, 2);
        again.unread(first);
        return super._createParser(again, context);
      }
      byte[] buffer = context.allocReadIOBuffer();
      System.arraycopy(first, 0, buffer, 0, first.length);
      return new ShortcutParser(context, _parserFeatures, in, names(), buffer, 0, first.length);
    }

    private ByteQuadsCanonicalizer names() {
      return _byteSymbolCanonicalizer.makeChild(_factoryFeatures);
    }

    private static boolean isPlainUtf8(byte[] data, int offset, int length) {
      return length > 1 && data[offset] > 0 && data[offset + 1] != 0;
    }
  }
}
