package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets a plain Jackson 2 mapper read generated objects. */
public final class PackedDeserializer extends JsonDeserializer<Slotted>
    implements com.fasterxml.jackson.databind.deser.ContextualDeserializer {
  private final @Nullable Shape shape;

  /** Jackson makes this one, then asks it for one that knows the class. */
  public PackedDeserializer() {
    this.shape = null;
  }

  private PackedDeserializer(Shape shape) {
    this.shape = shape;
  }

  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty property) {
    JavaType type = context.getContextualType();
    if (!type.hasRawClass(K8sList.class)) {
      return new PackedDeserializer(Shape.of(type.getRawClass()));
    }
    return new PackedDeserializer(
        ListFields.shapeFor(type.containedTypeOrUnknown(0).getRawClass()));
  }

  @Override
  public Slotted deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    try {
      return (Slotted) JsonReading.readAt(parser, Objects.requireNonNull(shape));
    } catch (K8sJsonException | MissingFieldException cause) {
      // Without the parser, whose location may quote the source.
      throw new JsonMappingException((Closeable) null, cause.getMessage(), cause);
    }
  }

  @Override
  public Object deserializeWithType(
      JsonParser parser, DeserializationContext context, TypeDeserializer types)
      throws IOException {
    return types.deserializeTypedFromObject(parser, context);
  }
}
