package dev.kindsmith.internal.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes the white space out of a set of managed fields, which is then checked as a compact one is.
 */
final class IndentedFieldSet {
  /** Below Jackson's limit on the length of a key, so that the check need not count that. */
  private static final int LONGEST = 32_768;

  /** After a success: the position after the closing brace, and the line breaks on the way. */
  int end;

  int lines;
  int lastLineStart;

  private byte[] compact = new byte[2048];

  /** The compact text of the set whose brace is at the start, or null to decline. */
  byte @Nullable [] compact(byte[] bytes, int start, int limit) {
    int size = 0;
    int depth = 0;
    lines = 0;
    for (int position = start; position < limit; ) {
      byte next = bytes[position];
      int length = 1;
      if (next == '\n') {
        lines++;
        lastLineStart = position + 1;
        position = ByteScanner.spacesEnd(bytes, position + 1, limit);
        continue;
      } else if (next == ' '
          || next == '\t'
          || (next == '\r' && position + 1 < limit && bytes[position + 1] == '\n')) {
        position++;
        continue;
      } else if (next == '"') {
        length = ByteScanner.keyEnd(bytes, position, limit) + 1 - position;
      } else if (next == '{' || next == '}') {
        depth += next == '{' ? 1 : -1;
      } else if (next != ':' && next != ',') {
        return null;
      }
      if (length <= 0 || size + length > LONGEST) {
        return null;
      } else if (size + length > compact.length) {
        compact = Arrays.copyOf(compact, LONGEST);
      }
      if (length == 1) {
        compact[size] = next;
      } else {
        System.arraycopy(bytes, position, compact, size, length);
      }
      size += length;
      position += length;
      if (depth == 0) {
        end = position;
        boolean isSet =
            ByteScanner.fieldSetEnd(compact, 0, size, ByteScanner.FIELD_SET_DEPTH) == size;
        return isSet ? Arrays.copyOf(compact, size) : null;
      }
    }
    return null;
  }
}
