package dev.kindsmith.jackson3;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sList;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.internal.Packed;
import dev.kindsmith.internal.databind.ListFields;
import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.value.EnumTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.Deserializers;
import tools.jackson.databind.jsontype.TypeDeserializer;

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
    Class<?> argument = type.containedTypeOrUnknown(0).getRawClass();
    if (!hasDeserializerFor(config, raw)) {
      return null;
    } else if (raw == OpenEnum.class) {
      return new EnumDecoding(EnumTable.ofAnnotations(argument));
    }
    return new Decoding(
        raw == JsonValue.class
            ? null
            : raw == K8sList.class ? ListFields.shapeFor(argument) : Shape.of(raw));
  }

  private static final class Decoding extends ValueDeserializer<Object> {
    private final @Nullable Shape shape;

    Decoding(@Nullable Shape shape) {
      this.shape = shape;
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

  private static final class EnumDecoding extends ValueDeserializer<Object> {
    private final EnumTable table;

    EnumDecoding(EnumTable table) {
      this.table = table;
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context) {
      return parser.hasToken(JsonToken.VALUE_STRING)
          ? table.forText(parser.getString())
          : context.handleUnexpectedToken(OpenEnum.class, parser);
    }
  }
}
