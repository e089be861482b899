package dev.kindsmith.internal.databind;

import dev.kindsmith.OpenEnum;
import dev.kindsmith.internal.value.EnumTable;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Lets a plain Jackson 3 mapper read an {@link OpenEnum} in a user's own class. */
public final class Jackson3EnumDeserializer extends ValueDeserializer<Object> {
  private final EnumTable table;

  /** Jackson makes this one, then asks it for one that knows the enum. */
  public Jackson3EnumDeserializer() {
    this(Enum.class);
  }

  private Jackson3EnumDeserializer(Class<?> enumClass) {
    this.table = EnumTable.ofAnnotations(enumClass);
  }

  @Override
  public ValueDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty property) {
    return new Jackson3EnumDeserializer(
        context.getContextualType().containedTypeOrUnknown(0).getRawClass());
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) {
    return parser.hasToken(JsonToken.VALUE_STRING)
        ? table.forText(parser.getString())
        : context.handleUnexpectedToken(OpenEnum.class, parser);
  }
}
