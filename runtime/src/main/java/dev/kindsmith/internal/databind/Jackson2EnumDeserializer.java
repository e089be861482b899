package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.internal.value.EnumTable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Lets a plain Jackson 2 mapper read an {@link OpenEnum} in a user's own class. */
public final class Jackson2EnumDeserializer extends JsonDeserializer<OpenEnum<?>>
    implements ContextualDeserializer {
  private final EnumTable table;

  /** Jackson makes this one, then asks it for one that knows the enum. */
  public Jackson2EnumDeserializer() {
    this(Enum.class);
  }

  private Jackson2EnumDeserializer(Class<?> enumClass) {
    this.table = EnumTable.ofAnnotations(enumClass);
  }

  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty property) {
    return new Jackson2EnumDeserializer(
        context.getContextualType().containedTypeOrUnknown(0).getRawClass());
  }

  @Override
  public OpenEnum<?> deserialize(JsonParser parser, DeserializationContext context)
      throws IOException {
    return parser.hasToken(JsonToken.VALUE_STRING)
        ? table.forText(parser.getText())
        : (OpenEnum<?>) context.handleUnexpectedToken(OpenEnum.class, parser);
  }
}
