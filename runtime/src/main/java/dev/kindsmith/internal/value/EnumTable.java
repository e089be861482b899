package dev.kindsmith.internal.value;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.annotation.Wire;
import dev.kindsmith.common.classfile.ClassFile;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
    Map<String, String> texts = new HashMap<>();
    for (java.lang.reflect.Field constant : enumClass.getFields()) {
      JsonProperty property = constant.getAnnotation(JsonProperty.class);
      if (property != null && !property.value().isEmpty()) {
        texts.put(constant.getName(), property.value());
      }
    }
    Map<String, String> ours = new HashMap<>();
    for (java.lang.reflect.Field constant : enumClass.getFields()) {
      if (constant.isAnnotationPresent(Wire.class)) {
        ours.put(constant.getName(), constant.getAnnotation(Wire.class).value());
      }
    }
    texts.putAll(ours.isEmpty() && enumClass.isEnum() ? wireNames(enumClass) : ours);
    return new EnumTable(
        enumClass,
        Facets.NONE
            .with(Facet.ENUM_CONSTANT, List.copyOf(texts.keySet()))
            .with(Facet.ENUM, List.copyOf(texts.values())));
  }

  /** For an enum in a jar from Kindsmith 1, whose {@code @Wire} only the class file shows. */
  private static Map<String, String> wireNames(Class<?> enumClass) {
    Map<String, String> names = new HashMap<>();
    try (InputStream file =
        enumClass.getResourceAsStream("/" + enumClass.getName().replace('.', '/') + ".class")) {
      for (ClassFile.Member member :
          ClassFile.members(file == null ? new byte[0] : file.readAllBytes())) {
        String text = member.marks().get(Wire.class.descriptorString());
        if (text != null) {
          names.put(member.name(), text);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return names;
  }

  public OpenEnum<?> forText(String text) {
    OpenEnum<?> known = byText.get(text);
    return known != null ? known : new EnumValue<>(text, null);
  }

  public @Nullable OpenEnum<?> forConstant(Object constant) {
    return byConstant.get(constant);
  }
}
