package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.bind.CompactJson;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes sets of managed fields as compact text, without making their thousands of keys. Replicas
 * have the same sets, so it first tries those that it took last.
 */
final class FieldSetReader {
  private static final int REMEMBERED = 8;

  /**
   * A set with its text as it was laid out, the line breaks in that, and the length of its last
   * line.
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Taken(CompactJson json, byte[] text, int lines, int lastLine) {}

  private final @Nullable Taken[] recent = new Taken[REMEMBERED];
  private byte[] scratch = {};

  /** Consumes the object at the lexer's position if it is such a set, and otherwise gives null. */
  @Nullable CompactJson take(Lexer text, boolean mayRemember) {
    int start = text.position;
    int found = 0;
    while (found < REMEMBERED && !isAt(recent[found], text.bytes, start)) {
      found++;
    }
    Taken taken = found < REMEMBERED ? recent[found] : scan(text.bytes, start);
    if (taken == null) {
      return null;
    } else if (mayRemember) {
      System.arraycopy(recent, 0, recent, 1, Math.min(found, REMEMBERED - 1));
      recent[0] = taken;
    }
    text.position += taken.text.length;
    if (taken.lines > 0) {
      text.lines += taken.lines;
      text.lineStart = text.position - taken.lastLine;
    }
    return taken.json;
  }

  private static boolean isAt(@Nullable Taken taken, byte[] bytes, int start) {
    int length = taken == null ? 0 : taken.text.length;
    return taken != null
        && length <= bytes.length - start
        && Arrays.equals(taken.text, 0, length, bytes, start, start + length);
  }

  private @Nullable Taken scan(byte[] bytes, int start) {
    int end =
        ByteScanner.fieldSetEnd(
            bytes,
            start,
            (int) Math.min(bytes.length, (long) start + Lexer.LONGEST_KEY),
            ByteScanner.FIELD_SET_DEPTH);
    if (end == ByteScanner.DECLINED) {
      return scanIndented(bytes, start);
    }
    byte[] compact = Arrays.copyOfRange(bytes, start, end);
    return new Taken(new CompactJson(compact), compact, 0, 0);
  }

  /** Takes the white space out, and then checks the rest as a compact set. */
  private @Nullable Taken scanIndented(byte[] bytes, int start) {
    Lexer text = new Lexer();
    text.start(bytes, start);
    int size = 0;
    int depth = 0;
    do {
      byte next = text.peek();
      int length =
          next == '"'
              ? ByteScanner.keyEnd(bytes, text.position, bytes.length) + 1 - text.position
              : next == '{' || next == '}' || next == ':' || next == ',' ? 1 : 0;
      if (length <= 0 || size + length > Lexer.LONGEST_KEY) {
        return null;
      } else if (size + length > scratch.length) {
        scratch = Arrays.copyOf(scratch, 2 * (size + length) + 256);
      }
      if (length == 1) {
        scratch[size] = next;
      } else {
        System.arraycopy(bytes, text.position, scratch, size, length);
      }
      size += length;
      text.position += length;
      depth += next == '{' ? 1 : next == '}' ? -1 : 0;
    } while (depth > 0);
    if (ByteScanner.fieldSetEnd(scratch, 0, size, ByteScanner.FIELD_SET_DEPTH) != size) {
      return null;
    }
    return new Taken(
        new CompactJson(Arrays.copyOf(scratch, size)),
        Arrays.copyOfRange(bytes, start, text.position),
        text.lines,
        text.position - text.lineStart);
  }
}
