package dev.kindsmith.internal.databind;

import dev.kindsmith.internal.json.write.JsonWriting;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonToken;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.jsontype.TypeSerializer;

/** Lets a plain Jackson 3 mapper write generated objects and free-form JSON. */
public final class Jackson3Serializer extends ValueSerializer<Object> {
  @Override
  public void serialize(Object value, JsonGenerator out, SerializationContext context) {
    try {
      JsonWriting.writeTo(value, new Jackson3Output(out));
    } catch (Mismatch mismatch) {
      throw DatabindException.from(out, mismatch.problem());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void serializeWithType(
      Object value, JsonGenerator out, SerializationContext context, TypeSerializer types) {
    boolean isObject = value instanceof Slotted;
    WritableTypeId id =
        types.writeTypePrefix(
            out,
            context,
            types.typeId(
                value, isObject ? JsonToken.START_OBJECT : JsonToken.VALUE_EMBEDDED_OBJECT));
    if (value instanceof Slotted object) {
      String written =
          id.include == WritableTypeId.Inclusion.METADATA_PROPERTY ? id.asProperty : null;
      TypedEntries.of(object, written)
          .forEach(
              (name, entry) -> {
                out.writeName(name);
                serialize(entry, out, context);
              });
    } else {
      serialize(value, out, context);
    }
    types.writeTypeSuffix(out, context, id);
  }
}
