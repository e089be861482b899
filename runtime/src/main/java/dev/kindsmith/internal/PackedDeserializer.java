package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sList;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets a plain Jackson 2 mapper read generated objects. */
public final class PackedDeserializer extends JsonDeserializer<Packed>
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
    Class<?> items = type.containedTypeOrUnknown(0).getRawClass();
    Class<?> concrete = Packed.class.isAssignableFrom(items) ? items : GenericResource.class;
    return new PackedDeserializer(Shape.ofObject(K8sList.of(concrete, List.of())));
  }

  @Override
  public Packed deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    try {
      return new JsonDecoder(parser, null).root(Objects.requireNonNull(shape));
    } catch (Mismatch mismatch) {
      throw mappingException(mismatch, parser);
    } catch (JsonProcessingException malformed) {
      throw mappingException(Json.mismatch(malformed), parser);
    }
  }

  /** Without the parser, whose location may quote the source. */
  private JsonMappingException mappingException(Mismatch mismatch, JsonParser parser) {
    RuntimeException cause = Json.located(mismatch, shape, parser);
    return new JsonMappingException((java.io.Closeable) null, cause.getMessage(), cause);
  }
}
