package dev.kindsmith.internal.json.write;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Writes whole documents. */
public final class JsonWriting {
  private JsonWriting() {}

  /** Compact UTF-8. */
  public static byte[] write(Object value) {
    try (BufferOutput output = new BufferOutput(null)) {
      encode(value, output);
      return output.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes compact UTF-8 to the stream, which is left open. */
  public static void write(Object value, OutputStream out) throws IOException {
    try (BufferOutput output = new BufferOutput(Objects.requireNonNull(out, "out"))) {
      encode(value, output);
      output.flush();
    }
  }

  /** Writes through a user's Jackson 2 generator. Throws a {@link Mismatch}. */
  public static void writeTo(Object value, JsonGenerator out) throws IOException {
    writeTo(value, new GeneratorOutput(out));
  }

  /** Writes through a user's generator. Throws a {@link Mismatch}. */
  public static void writeTo(Object value, JsonOutput out) throws IOException {
    new JsonEncoder(out).root(value);
  }

  private static void encode(Object value, BufferOutput output) throws IOException {
    try {
      new JsonEncoder(output).root(value);
    } catch (Mismatch mismatch) {
      throw mismatch.toException("JSON");
    }
  }
}
