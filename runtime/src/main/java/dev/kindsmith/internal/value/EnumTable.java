package dev.kindsmith.internal.value;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.annotation.Wire;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches an enum's constants with their wire texts. */
public final class EnumTable {
  private final Map<String, OpenEnum<?>> byText = new HashMap<>();
  private final Map<Object, OpenEnum<?>> byConstant = new HashMap<>();

  public EnumTable(Class<?> enumClass, Facets facets) {
    List<String> names = facets.all(Facet.ENUM_CONSTANT);
    for (Object constant : enumClass.isEnum() ? enumClass.getEnumConstants() : new Object[0]) {
      String name = ((Enum<?>) constant).name();
      // A constant that was added after the table was written has only its name.
      int position = names.indexOf(name);
      String text = position < 0 ? name : facets.all(Facet.ENUM).get(position);
      OpenEnum<?> value = new EnumValue<>(text, constant);
      byText.put(text, value);
      byConstant.put(constant, value);
    }
  }

  /**
   * For an enum that no field table describes. Any other class gives a table that knows no text.
   */
  public static EnumTable ofAnnotations(Class<?> enumClass) {
    List<String> names = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (java.lang.reflect.Field constant : enumClass.getFields()) {
      Wire wire = constant.getAnnotation(Wire.class);
      JsonProperty property = constant.getAnnotation(JsonProperty.class);
      if (wire != null || (property != null && !property.value().isEmpty())) {
        names.add(constant.getName());
        texts.add(wire != null ? wire.value() : property.value());
      }
    }
    return new EnumTable(
        enumClass, Facets.NONE.with(Facet.ENUM_CONSTANT, names).with(Facet.ENUM, texts));
  }

  public OpenEnum<?> forText(String text) {
    OpenEnum<?> known = byText.get(text);
    return known != null ? known : new EnumValue<>(text, null);
  }

  public @Nullable OpenEnum<?> forConstant(Object constant) {
    return byConstant.get(constant);
  }
}
