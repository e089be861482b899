package dev.kindsmith.internal.bind;

import dev.kindsmith.JsonValue;
import org.jspecify.annotations.Nullable;

/** What the two forms of a {@link JsonValue} have in common. */
public abstract class JsonHolder {
  /** For subclasses. */
  protected JsonHolder() {}

  /** As {@link JsonValue#toPlain}. */
  public abstract @Nullable Object toPlain();

  /** What a user's mapper writes, whatever its inclusion settings. */
  @com.fasterxml.jackson.annotation.JsonValue
  public final @Nullable Object forMapper() {
    return Verbatim.wrap(toPlain());
  }
}
