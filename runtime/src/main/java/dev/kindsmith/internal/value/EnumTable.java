package dev.kindsmith.internal.value;

import dev.kindsmith.OpenEnum;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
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
    for (Object constant : enumClass.getEnumConstants()) {
      String name = ((Enum<?>) constant).name();
      // A constant that was added after the table was written has only its name.
      int position = names.indexOf(name);
      String text = position < 0 ? name : facets.all(Facet.ENUM).get(position);
      OpenEnum<?> value = new EnumValue<>(text, constant);
      byText.put(text, value);
      byConstant.put(constant, value);
    }
  }

  public OpenEnum<?> forText(String text) {
    OpenEnum<?> known = byText.get(text);
    return known != null ? known : new EnumValue<>(text, null);
  }

  public @Nullable OpenEnum<?> forConstant(Object constant) {
    return byConstant.get(constant);
  }
}
