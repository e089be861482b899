package dev.kindsmith.internal.json;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Fills a parser's buffer as far as it can without waiting, and puts the zero that a {@link Lexer}
 * needs after it.
 */
final class ZeroEnded extends FilterInputStream {
  ZeroEnded(InputStream in) {
    super(in);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int room = length - 1;
    int total = in.read(buffer, offset, room);
    for (int more = total;
        more > 0 && total < room && in.available() > 0;
        total += Math.max(0, more)) {
      more = in.read(buffer, offset + total, room - total);
    }
    buffer[offset + Math.max(0, total)] = 0;
    return total;
  }
}
