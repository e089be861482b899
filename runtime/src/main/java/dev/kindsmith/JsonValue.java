package dev.kindsmith;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.databind.Jackson2Deserializer;
import dev.kindsmith.internal.databind.Jackson2Serializer;
import dev.kindsmith.internal.databind.Jackson3Codec;
import dev.kindsmith.internal.json.read.JsonReading;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Any JSON value, immutable. Numbers in it are equal by value, and {@code toString} is JSON. */
@JsonSerialize(using = Jackson2Serializer.class)
@JsonDeserialize(using = Jackson2Deserializer.class)
@Jackson3Codec
@SuppressWarnings("exports") // Only a mapper reads the annotations.
public sealed interface JsonValue permits JsonTree, CompactJson {
  /**
   * A deep copy of null, a boolean, number, string, collection or map with string keys. Value types
   * and generated objects may stand at any depth.
   *
   * @throws K8sJsonException if some part has no JSON form
   */
  static JsonValue of(@Nullable Object value) {
    return JsonTree.copyOf(value);
  }

  /**
   * The value that JSON text spells.
   *
   * @throws K8sJsonException if the text is not JSON
   */
  static JsonValue parse(String json) {
    return (JsonValue) JsonReading.read(json.getBytes(StandardCharsets.UTF_8), null, null);
  }

  /** Null, or a Boolean, Number, String, read-only List or read-only Map. */
  @Nullable Object toPlain();

  /** Whether this is JSON's null. */
  default boolean isNull() {
    return toPlain() == null;
  }
}
