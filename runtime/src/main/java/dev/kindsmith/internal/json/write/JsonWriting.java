package dev.kindsmith.internal.json.write;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes whole documents. */
public final class JsonWriting {
  /**
   * Jackson keeps a buffer for each thread until memory runs short. Handing back one that has grown
   * spares the next large list its growing, which is a fifth of the time.
   */
  private static final int LARGEST_KEPT = 8 << 20;

  private JsonWriting() {}

  /** Compact UTF-8. */
  public static byte[] write(Object value) {
    try {
      return encode(value, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes compact UTF-8 to the stream, which is left open. */
  public static void write(Object value, OutputStream out) throws IOException {
    encode(value, Objects.requireNonNull(out, "out"));
    out.flush();
  }

  /** Writes through a user's Jackson 2 generator. Throws a {@link Mismatch}. */
  public static void writeTo(Object value, JsonGenerator out) throws IOException {
    writeTo(value, new GeneratorOutput(out));
  }

  /** Writes through a user's generator. Throws a {@link Mismatch}. */
  public static void writeTo(Object value, JsonOutput out) throws IOException {
    new JsonEncoder(out).root(value);
  }

  /** Gives the text, or nothing if it went to the stream. */
  private static byte[] encode(Object value, @Nullable OutputStream stream) throws IOException {
    BufferRecycler lender = JsonRecyclerPools.threadLocalPool().acquirePooled();
    byte[] borrowed = lender.allocByteBuffer(BufferRecycler.BYTE_WRITE_ENCODING_BUFFER);
    TokenBuffer out = new TokenBuffer(borrowed, stream);
    try {
      int length = new ByteEncoder(out).root(value);
      if (stream != null) {
        stream.write(out.bytes, 0, length);
      }
      return Arrays.copyOf(out.bytes, stream == null ? length : 0);
    } catch (Mismatch mismatch) {
      throw mismatch.toException("JSON");
    } finally {
      lender.releaseByteBuffer(
          BufferRecycler.BYTE_WRITE_ENCODING_BUFFER,
          out.bytes.length <= LARGEST_KEPT ? out.bytes : borrowed);
    }
  }
}
