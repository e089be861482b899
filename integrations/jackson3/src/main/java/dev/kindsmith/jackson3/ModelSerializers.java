package dev.kindsmith.jackson3;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.databind.TypedEntries;
import dev.kindsmith.internal.json.write.JsonWriting;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonToken;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.Serializers;

/** Hands generated objects and free-form JSON to the encoder. */
final class ModelSerializers extends Serializers.Base {
  @Override
  public @Nullable ValueSerializer<?> findSerializer(
      SerializationConfig config,
      JavaType type,
      BeanDescription.Supplier bean,
      JsonFormat.Value format) {
    return type.isTypeOrSubTypeOf(Packed.class) || type.isTypeOrSubTypeOf(JsonValue.class)
        ? new Encoding()
        : null;
  }

  private static final class Encoding extends ValueSerializer<Object> {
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
      boolean isObject = value instanceof Packed;
      WritableTypeId id =
          types.writeTypePrefix(
              out,
              context,
              types.typeId(
                  value, isObject ? JsonToken.START_OBJECT : JsonToken.VALUE_EMBEDDED_OBJECT));
      if (value instanceof Packed object) {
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
}
