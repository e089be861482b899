package dev.kindsmith.jackson3;

import dev.kindsmith.JsonValue;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.databind.Jackson3Deserializer;
import dev.kindsmith.internal.databind.Jackson3EnumDeserializer;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.Deserializers;

/** Hands generated objects, free-form JSON and open enums to the decoder. */
final class ModelDeserializers extends Deserializers.Base {
  @Override
  public boolean hasDeserializerFor(DeserializationConfig config, Class<?> type) {
    return (Packed.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
        || type == JsonValue.class
        || type == OpenEnum.class;
  }

  @Override
  public @Nullable ValueDeserializer<?> findBeanDeserializer(
      JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
    Class<?> raw = type.getRawClass();
    if (!hasDeserializerFor(config, raw)) {
      return null;
    }
    return raw == OpenEnum.class ? new Jackson3EnumDeserializer() : new Jackson3Deserializer();
  }
}
