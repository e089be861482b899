package dev.kindsmith.jackson3;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.databind.Jackson3Serializer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.ValueSerializer;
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
        ? new Jackson3Serializer()
        : null;
  }
}
