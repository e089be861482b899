package dev.kindsmith.common.yaml;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Words for Jackson's errors, whose own messages quote the input, which may be sensitive. */
public final class JsonErrors {
  private JsonErrors() {}

  /**
   * What is wrong, judged by the error's class and position.
   *
   * @param length the size of the input, in the bytes or characters that the parser read
   */
  public static String gist(JsonProcessingException error, long length) {
    if (error instanceof StreamConstraintsException) {
      return pastALimit(error.getOriginalMessage());
    }
    JsonLocation at = error.getLocation();
    boolean isAtEnd = at != null && Math.max(at.getByteOffset(), at.getCharOffset()) >= length;
    return error instanceof JsonEOFException || isAtEnd
        ? "malformed JSON, which ends too soon"
        : "malformed JSON";
  }

  /**
   * The message of a broken limit has only sizes, and the name of a setting that users cannot
   * reach.
   */
  public static String pastALimit(@Nullable String message) {
    return "past a limit: " + String.valueOf(message).replaceAll(", from `.*`", "");
  }

  /** Whether the bytes are valid UTF-8. */
  public static boolean isUtf8(byte[] bytes) {
    try {
      StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
