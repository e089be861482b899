package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.json.write.JsonWriting;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.util.Map;

/** Lets a plain Jackson 2 mapper write generated objects and free-form JSON. */
public final class Jackson2Serializer extends JsonSerializer<Object> {
  @Override
  public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    try {
      JsonWriting.writeTo(value, out);
    } catch (Mismatch mismatch) {
      throw JsonMappingException.from(out, mismatch.problem());
    }
  }

  /**
   * In a {@code @JsonTypeInfo} field the mapper opens the object, to put its own property first.
   */
  @Override
  public void serializeWithType(
      Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
      throws IOException {
    WritableTypeId id =
        types.writeTypePrefix(
            out,
            types.typeId(
                value,
                value instanceof Slotted
                    ? JsonToken.START_OBJECT
                    : JsonToken.VALUE_EMBEDDED_OBJECT));
    if (value instanceof Slotted object) {
      String written =
          id.include == WritableTypeId.Inclusion.METADATA_PROPERTY ? id.asProperty : null;
      for (Map.Entry<String, JsonValue> entry : TypedEntries.of(object, written).entrySet()) {
        out.writeFieldName(entry.getKey());
        JsonWriting.writeTo(entry.getValue(), out);
      }
    } else {
      serialize(value, out, provider);
    }
    types.writeTypeSuffix(out, id);
  }
}
