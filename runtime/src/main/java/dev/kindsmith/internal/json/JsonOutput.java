package dev.kindsmith.internal.json;

import dev.kindsmith.internal.bind.Plain;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where the encoder's tokens go. */
abstract sealed class JsonOutput permits BufferOutput, GeneratorOutput {
  abstract void open(boolean isObject) throws IOException;

  abstract void close(boolean isObject) throws IOException;

  abstract void name(FieldPlan field) throws IOException;

  abstract void name(String name) throws IOException;

  abstract void string(String text) throws IOException;

  /** Null, a Boolean, or a number in a {@link Plain} class. */
  abstract void literal(@Nullable Object value) throws IOException;

  /** Writes the value as it is, or says that it cannot. */
  abstract boolean tryCopy(CompactJson json) throws IOException;
}
