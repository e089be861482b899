package dev.kindsmith;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.kindsmith.internal.value.BadText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Immutable binary data, which JSON holds as base64. {@code toString} shows only the size. */
public final class Bytes {
  private final byte[] data;

  /** The text that was read, if encoding the data would not give it back. */
  private final @Nullable String spelling;

  private Bytes(byte[] data, @Nullable String spelling) {
    this.data = data;
    this.spelling = spelling;
  }

  /** A copy of the bytes. */
  public static Bytes of(byte[] data) {
    return new Bytes(data.clone(), null);
  }

  /** The text in UTF-8. */
  public static Bytes ofUtf8(String text) {
    return new Bytes(text.getBytes(StandardCharsets.UTF_8), null);
  }

  /**
   * Decodes padded base64. As on a server, line breaks are ignored.
   *
   * @throws IllegalArgumentException if the text is not base64
   */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Bytes fromBase64(String base64) {
    String joined = base64.replace("\n", "").replace("\r", "");
    byte[] data = joined.length() % 4 == 0 ? decode(joined) : null;
    if (data == null) {
      throw new BadText("expected base64", null);
    }
    // Only the last group of characters can have a second spelling.
    byte[] tail = Arrays.copyOfRange(data, data.length - data.length % 3, data.length);
    boolean usual =
        joined.length() == base64.length()
            && joined.endsWith(Base64.getEncoder().encodeToString(tail));
    return new Bytes(data, usual ? null : base64);
  }

  private static byte @Nullable [] decode(String base64) {
    try {
      return Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException quotesTheInput) {
      return null;
    }
  }

  /** The number of bytes. */
  public int size() {
    return data.length;
  }

  /** A copy of the bytes. */
  public byte[] toByteArray() {
    return data.clone();
  }

  /** The bytes as UTF-8 text. */
  public String toUtf8() {
    return new String(data, StandardCharsets.UTF_8);
  }

  /** The text in JSON. */
  @com.fasterxml.jackson.annotation.JsonValue
  public String toBase64() {
    return spelling != null ? spelling : Base64.getEncoder().encodeToString(data);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bytes that && Arrays.equals(data, that.data);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(data);
  }

  @Override
  public String toString() {
    return "<" + data.length + " bytes>";
  }
}
