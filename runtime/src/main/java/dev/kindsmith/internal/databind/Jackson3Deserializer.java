package dev.kindsmith.internal.databind;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.store.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.jsontype.TypeDeserializer;

/** Lets a plain Jackson 3 mapper read generated objects and free-form JSON. */
public final class Jackson3Deserializer extends ValueDeserializer<Object> {
  private final @Nullable Shape shape;

  /** Jackson makes this one, then asks it for one that knows the class. */
  public Jackson3Deserializer() {
    this.shape = null;
  }

  private Jackson3Deserializer(JavaType type) {
    this.shape =
        MappedTypes.shapeOf(type.getRawClass(), type.containedTypeOrUnknown(0).getRawClass());
  }

  @Override
  public ValueDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty property) {
    return new Jackson3Deserializer(context.getContextualType());
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) {
    try {
      return JsonReading.readAt(new Jackson3Input(parser), shape);
    } catch (K8sJsonException | MissingFieldException cause) {
      // Without the parser, whose location may quote the source.
      throw DatabindException.from((JsonParser) null, cause.getMessage(), cause);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Object deserializeWithType(
      JsonParser parser, DeserializationContext context, TypeDeserializer types) {
    return types.deserializeTypedFromAny(parser, context);
  }
}
