package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.io.SerializedString;
import org.jspecify.annotations.Nullable;

/** A key that is met again and again, in the forms that parsers compare and generators copy. */
public class JsonName {
  private final String text;

  /** The name as Jackson 3 keeps it, if a Jackson 3 mapper has met this name. */
  public @Nullable Object foreignName;

  // Racy on purpose: both are immutable in effect, and every thread computes an equal one.
  private @Nullable EncodedName encodedName;

  private @Nullable SerializedString serializedName;

  public JsonName(String text) {
    this.text = text;
  }

  /** The name in JSON. */
  public final String wireName() {
    return text;
  }

  public final EncodedName encodedName() {
    EncodedName name = encodedName;
    if (name == null) {
      name = new EncodedName(text);
      encodedName = name;
    }
    return name;
  }

  public final SerializedString serializedName() {
    SerializedString name = serializedName;
    if (name == null) {
      name = new SerializedString(text);
      serializedName = name;
    }
    return name;
  }
}
