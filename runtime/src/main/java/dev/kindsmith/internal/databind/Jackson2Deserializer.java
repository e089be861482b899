package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.store.Shape;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Lets a plain Jackson 2 mapper read generated objects and free-form JSON. */
public final class Jackson2Deserializer extends JsonDeserializer<Object>
    implements com.fasterxml.jackson.databind.deser.ContextualDeserializer {
  private final @Nullable Shape shape;

  /** Jackson makes this one, then asks it for one that knows the class. */
  public Jackson2Deserializer() {
    this.shape = null;
  }

  private Jackson2Deserializer(@Nullable Shape shape) {
    this.shape = shape;
  }

  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty property) {
    JavaType type = context.getContextualType();
    return new Jackson2Deserializer(
        MappedTypes.shapeOf(type.getRawClass(), type.containedTypeOrUnknown(0).getRawClass()));
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    try {
      return JsonReading.readAt(parser, shape);
    } catch (K8sJsonException | MissingFieldException cause) {
      // Without the parser, whose location may quote the source.
      throw new JsonMappingException((Closeable) null, cause.getMessage(), cause);
    }
  }

  @Override
  public Object deserializeWithType(
      JsonParser parser, DeserializationContext context, TypeDeserializer types)
      throws IOException {
    return types.deserializeTypedFromAny(parser, context);
  }
}
