package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Jackson's UTF-8 parser, with two shortcuts that copy straight from its buffer: a plain ASCII
 * string, and a set of managed fields. Each declines whatever it cannot prove well-formed, and then
 * Jackson reads it as usual, so every error is Jackson's.
 */
final class ShortcutParser extends UTF8StreamJsonParser {
  /** How deep a set of fields may be for the shortcut. Real ones are about ten levels. */
  static final int FIELD_SET_DEPTH = 64;

  /** Below Jackson's limit on the length of a key, so that the shortcut need not check that. */
  private static final int LONGEST_SHORTCUT = 32_768;

  private static final int DECLINED = -1;

  private ShortcutParser(
      IOContext context,
      int features,
      @Nullable InputStream in,
      ByteQuadsCanonicalizer names,
      byte[] buffer,
      int start,
      int end) {
    super(context, features, in, null, names, buffer, start, end, 0, in != null);
  }

  /** Consumes the current string token and gives its text, or null to decline. */
  @SuppressWarnings("deprecation") // The one constructor that copies ASCII without decoding it.
  @Nullable String takeAsciiString(@Nullable Pool pool) {
    byte[] buffer = _inputBuffer;
    int start = _inputPtr;
    int limit = _tokenIncomplete ? Math.min(_inputEnd, start + Pool.MAX_WEIGHT) : start;
    int end = plainRunEnd(buffer, start, limit);
    if (end >= limit || buffer[end] != '"') {
      return null;
    }
    _inputPtr = end + 1;
    _tokenIncomplete = false;
    return pool == null
        ? new String(buffer, 0, start, end - start)
        : pool.string(buffer, start, end);
  }

  /**
   * Consumes the object that has just opened and gives its bytes, or null to decline. It must hold
   * only objects, with no white space, and with keys in ascending order, which rules out
   * duplicates.
   */
  byte @Nullable [] takeFieldSet() throws IOException {
    int start = _inputPtr - 1;
    int end =
        fieldSetEnd(
            _inputBuffer, start, Math.min(_inputEnd, start + LONGEST_SHORTCUT), FIELD_SET_DEPTH);
    if (end == DECLINED) {
      return null;
    }
    byte[] bytes = Arrays.copyOfRange(_inputBuffer, start, end);
    // Jackson sees only the closing brace, as if the object were empty.
    _inputPtr = end - 1;
    nextToken();
    return bytes;
  }

  private static int fieldSetEnd(byte[] buffer, int start, int limit, int depth) {
    if (depth == 0 || start < 0 || start + 1 >= limit || buffer[start] != '{') {
      return DECLINED;
    } else if (buffer[start + 1] == '}') {
      return start + 2;
    }
    for (int key = start + 1, previous = DECLINED; ; ) {
      int quote = keyEnd(buffer, key, limit);
      if (quote == DECLINED || quote + 3 >= limit || buffer[quote + 1] != ':') {
        return DECLINED;
      } else if (previous != DECLINED && !ascends(buffer, previous, key, quote)) {
        return DECLINED;
      }
      boolean isLeaf = buffer[quote + 2] == '{' && buffer[quote + 3] == '}';
      int end = isLeaf ? quote + 4 : fieldSetEnd(buffer, quote + 2, limit, depth - 1);
      if (end == DECLINED || end >= limit || buffer[end] != ',') {
        return end != DECLINED && end < limit && buffer[end] == '}' ? end + 1 : DECLINED;
      }
      previous = key;
      key = end + 1;
    }
  }

  /** The position of the closing quote. The only escape allowed is a quote's, as in list keys. */
  private static int keyEnd(byte[] buffer, int start, int limit) {
    if (start >= limit || buffer[start] != '"') {
      return DECLINED;
    }
    int end = plainRunEnd(buffer, start + 1, limit);
    while (end + 1 < limit && buffer[end] == '\\' && buffer[end + 1] == '"') {
      end = plainRunEnd(buffer, end + 2, limit);
    }
    return end < limit && buffer[end] == '"' ? end : DECLINED;
  }

  /** Compares two keys with their closing quotes, so a prefix differs from the longer key too. */
  private static boolean ascends(byte[] buffer, int previous, int key, int quote) {
    for (int offset = 1; key + offset <= quote; offset++) {
      if (buffer[previous + offset] != buffer[key + offset]) {
        return buffer[previous + offset] < buffer[key + offset];
      }
    }
    return false;
  }

  /** The first position with a quote, a backslash, a control character or non-ASCII. */
  private static int plainRunEnd(byte[] buffer, int start, int limit) {
    int position = start;
    while (position < limit && Ascii.isPlain(buffer[position])) {
      position++;
    }
    return position;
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
