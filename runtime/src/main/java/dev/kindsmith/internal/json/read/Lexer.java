package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.json.Ascii;
import dev.kindsmith.internal.json.EncodedName;
import dev.kindsmith.internal.json.FieldPlan;
import dev.kindsmith.internal.json.TypePlan;
import dev.kindsmith.internal.json.share.Dedup;
import dev.kindsmith.internal.json.share.Pool;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Reads tokens straight from UTF-8 bytes. Whatever is malformed, and some that is merely odd, is
 * {@link Declined}. The text must end with the array or at a zero byte, which no token can pass.
 */
final class Lexer {
  /** These are below Jackson's limits. A longer token is declined, and Jackson then judges it. */
  static final int LONGEST_KEY = 32_768;

  private static final int LONGEST_STRING = 1 << 22;
  private static final int LONGEST_NUMBER = 100;

  /** A number of at most this many digits always fits a long. */
  private static final int SAFE_DIGITS = 18;

  byte[] bytes = {};
  int position;

  /** The line breaks that were passed, and where the last line starts. */
  int lines;

  int lineStart;

  void start(byte[] text, int start) {
    bytes = text;
    position = start;
    lines = 0;
  }

  /** The next token's first byte; 0 at the end. */
  byte peek() {
    byte next = byteAt(position);
    return next > ' ' ? next : peekAfterSpace();
  }

  private byte byteAt(int index) {
    return index < bytes.length ? bytes[index] : 0;
  }

  private byte peekAfterSpace() {
    for (int at = position; ; at++) {
      byte next = byteAt(at);
      if (next == '\n') {
        lines++;
        lineStart = at + 1;
        at = ByteScanner.spacesEnd(bytes, at + 1) - 1;
      } else if (next != ' ' && next != '\t' && (next != '\r' || byteAt(at + 1) != '\n')) {
        position = at;
        return next;
      }
    }
  }

  boolean take(char token) {
    boolean isNext = peek() == token;
    position += isNext ? 1 : 0;
    return isNext;
  }

  void expect(char token) {
    if (peek() != token) {
      throw new Declined();
    }
    position++;
  }

  /** Consumes a comma or the closing bracket, and says whether it was the comma. */
  boolean hasMore(char closing) {
    byte next = byteAt(position);
    if (next == ',' || next == closing) {
      position++;
      return next == ',';
    }
    next = peek();
    if (next != ',' && next != closing) {
      throw new Declined();
    }
    position++;
    return next == ',';
  }

  /** Consumes the name and its colon, if they are next. */
  boolean takeName(EncodedName name) {
    return takeNameHere(name) || (byteAt(position) <= ' ' && peek() == '"' && takeNameHere(name));
  }

  private boolean takeNameHere(EncodedName name) {
    int start = position;
    if (start < bytes.length - name.length - EncodedName.SHORT && name.isAt(bytes, start)) {
      position = start + name.length;
      return true;
    }
    return false;
  }

  /** Consumes the next key and its colon, if that is a plain name of one of the fields. */
  @Nullable FieldPlan takeField(TypePlan plan) {
    int start = peek() == '"' ? position + 1 : bytes.length;
    int end = ByteScanner.plainRunEnd(bytes, start);
    FieldPlan field = end > start && byteAt(end) == '"' ? plan.field(bytes, start, end) : null;
    if (field != null) {
      position = end + 1;
      expect(':');
    }
    return field;
  }

  /** Consumes the next key and its colon. */
  String key(Dedup dedup) {
    if (peek() != '"') {
      throw new Declined();
    }
    int start = position;
    String key = string(dedup);
    // What Jackson makes of an escaped surrogate in a key depends on its version.
    boolean isPlain = position - start == key.length() + 2;
    if (position - start > LONGEST_KEY
        || (!isPlain && key.chars().anyMatch(c -> Character.isSurrogate((char) c)))) {
      throw new Declined();
    }
    expect(':');
    return key;
  }

  /** Consumes the string whose quote {@link #peek} has shown. */
  String string(Dedup dedup) {
    int start = position + 1;
    int end = ByteScanner.plainRunEnd(bytes, start);
    if (byteAt(end) != '"' || end - start > Pool.MAX_WEIGHT) {
      return unusualString(start);
    }
    position = end + 1;
    return dedup.ascii(bytes, start, end);
  }

  private String unusualString(int start) {
    StringBuilder text = new StringBuilder();
    for (int at = start; at - start < LONGEST_STRING; ) {
      int end = ByteScanner.plainRunEnd(bytes, at);
      boolean isAscii = byteAt(end) >= 0;
      while (byteAt(end) < 0) {
        end = ByteScanner.plainRunEnd(bytes, end + 1);
      }
      String run = new String(bytes, at, end - at, StandardCharsets.UTF_8);
      if ((!isAscii && run.indexOf('\ufffd') >= 0) || end - start > LONGEST_STRING) {
        break;
      } else if (byteAt(end) == '"') {
        position = end + 1;
        return text.isEmpty() ? run : text.append(run).toString();
      } else if (byteAt(end) != '\\') {
        break;
      }
      text.append(run).append(escaped(end + 1));
      at = end + (bytes[end + 1] == 'u' ? 6 : 2);
    }
    throw new Declined();
  }

  private char escaped(int letter) {
    int known = "\"\\/nrtbf".indexOf(byteAt(letter));
    if (known >= 0) {
      return "\"\\/\n\r\t\b\f".charAt(known);
    }
    int code = 0;
    for (int i = 1; i <= 4; i++) {
      if (byteAt(letter) != 'u' || !HexFormat.isHexDigit(byteAt(letter + i))) {
        throw new Declined();
      }
      code = code << 4 | HexFormat.fromHexDigit(bytes[letter + i]);
    }
    return (char) code;
  }

  /** Consumes a word such as {@code true}, whose first letter {@link #peek} has shown. */
  void word(String word) {
    if (position + word.length() > bytes.length
        || !Ascii.spells(word, bytes, position, word.length())) {
      throw new Declined();
    }
    position += word.length();
  }

  /**
   * Consumes a number, and gives it in its plain class. What may follow is the caller's to check.
   */
  Number number() {
    int start = position;
    int digits = byteAt(start) == '-' ? start + 1 : start;
    long value = 0;
    int end = digits;
    byte next = byteAt(end);
    for (; next >= '0' && next <= '9'; next = byteAt(++end)) {
      value = 10 * value + (next - '0');
    }
    if (end == digits || (end > digits + 1 && bytes[digits] == '0')) {
      throw new Declined();
    } else if (next == '.' || next == 'e' || next == 'E') {
      return fraction(start, end);
    } else if (end - digits > SAFE_DIGITS) {
      throw new Declined();
    }
    position = end;
    value = digits == start ? value : -value;
    return value == (int) value ? (Number) (int) value : (Number) value;
  }

  private Number fraction(int start, int wholeEnd) {
    int end = byteAt(wholeEnd) == '.' ? digitsEnd(wholeEnd + 1) : wholeEnd;
    if (byteAt(end) == 'e' || byteAt(end) == 'E') {
      end = digitsEnd(byteAt(end + 1) == '+' || byteAt(end + 1) == '-' ? end + 2 : end + 1);
    }
    if (end - start > LONGEST_NUMBER) {
      throw new Declined();
    }
    position = end;
    return JsonInput.fraction(textFrom(start));
  }

  /** There must be at least one. */
  private int digitsEnd(int start) {
    int end = start;
    while (byteAt(end) >= '0' && byteAt(end) <= '9') {
      end++;
    }
    if (end == start) {
      throw new Declined();
    }
    return end;
  }

  /** The ASCII text that was consumed since a position. */
  String textFrom(int start) {
    return new String(bytes, start, position - start, StandardCharsets.ISO_8859_1);
  }
}
