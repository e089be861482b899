package dev.kindsmith.common.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * A stream's characters, with no byte order mark and with a bare line feed at the end of each line.
 */
final class NormalText {
  /** Stands for bytes that are not valid in the encoding. Valid ones never give half a pair. */
  static final char DAMAGE = 0xDFFF;

  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private final Reader reader;
  private final char[] raw = new char[8192];
  private final char[] buffer = new char[2 * raw.length];
  private int at;
  private int end;
  private int carriageReturns;
  private boolean hasEnded;

  NormalText(InputStream in) throws IOException {
    byte[] first = in.readNBytes(2);
    boolean isUtf16 =
        first.length == 2 && (first[0] & first[1] & 0xFE) == 0xFE && first[0] != first[1];
    CharsetDecoder decoder =
        (isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(DAMAGE));
    this.reader = new InputStreamReader(new Limited(in, first), decoder);
    if (peek(0) == BYTE_ORDER_MARK) {
      at++;
    }
  }

  /** The character this far ahead, or -1 past the end. */
  int peek(int ahead) throws IOException {
    while (at + ahead >= end && !hasEnded) {
      fill();
    }
    return at + ahead < end ? buffer[at + ahead] : -1;
  }

  boolean startsWith(String prefix) throws IOException {
    for (int i = 0; i < prefix.length(); i++) {
      if (peek(i) != prefix.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Consumes the character that {@link #peek} has shown. */
  char take() {
    return buffer[at++];
  }

  private void fill() throws IOException {
    System.arraycopy(buffer, at, buffer, 0, end - at);
    end -= at;
    at = 0;
    int count = reader.read(raw);
    hasEnded = count < 0;
    for (int i = 0; i < count; i++) {
      // kubectl drops one carriage return before a line feed, and its YAML parser another.
      if (raw[i] == '\r' && carriageReturns < 2) {
        carriageReturns++;
      } else if (raw[i] == '\r') {
        buffer[end++] = '\n';
      } else {
        endLines(raw[i] == '\n' ? 0 : carriageReturns);
        buffer[end++] = raw[i];
      }
    }
    if (hasEnded) {
      endLines(carriageReturns);
    }
  }

  private void endLines(int count) {
    for (int i = 0; i < count; i++) {
      buffer[end++] = '\n';
    }
    carriageReturns = 0;
  }

  /** Gives the bytes that were already taken, then the rest up to the limit. */
  private static final class Limited extends PushbackInputStream {
    private long count;

    Limited(InputStream in, byte[] taken) throws IOException {
      super(in, 2);
      unread(taken);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int read = super.read(bytes, offset, length);
      count += Math.max(0, read);
      if (count > Documents.MAX_BYTES) {
        throw Documents.tooLarge();
      }
      return read;
    }
  }
}
