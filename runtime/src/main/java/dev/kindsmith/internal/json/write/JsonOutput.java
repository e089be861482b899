package dev.kindsmith.internal.json.write;

import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.json.JsonName;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A generator of Jackson 2 or 3, to which the encoder's tokens go. */
public abstract class JsonOutput {
  /** For subclasses. */
  protected JsonOutput() {}

  protected abstract void open(boolean isObject) throws IOException;

  protected abstract void close(boolean isObject) throws IOException;

  protected abstract void name(JsonName field) throws IOException;

  protected abstract void name(String name) throws IOException;

  protected abstract void string(String text) throws IOException;

  /** Null, a Boolean, or a number in a {@link Plain} class. */
  protected abstract void literal(@Nullable Object value) throws IOException;

  /** Writes compact UTF-8 as it is, or says that it cannot. */
  protected abstract boolean tryCopy(byte[] json) throws IOException;
}
