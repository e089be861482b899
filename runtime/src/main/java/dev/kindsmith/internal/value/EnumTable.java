package dev.kindsmith.internal.value;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.annotation.Wire;
import dev.kindsmith.common.classfile.ClassFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches an enum's constants with their wire texts. */
public final class EnumTable {
  private final Map<String, OpenEnum<?>> byText = new HashMap<>();
  private final Map<Object, OpenEnum<?>> byConstant = new HashMap<>();

  /** Pairs the names of the enum's constants with the texts at the same positions. */
  public EnumTable(Class<?> enumClass, List<String> names, List<String> texts) {
    for (Object constant : enumClass.isEnum() ? enumClass.getEnumConstants() : new Object[0]) {
      String name = ((Enum<?>) constant).name();
      // A constant that was added after the table was written has only its name.
      int position = names.indexOf(name);
      String text = position < 0 ? name : texts.get(position);
      OpenEnum<?> value = new EnumValue<>(text, constant);
      byText.put(text, value);
      byConstant.put(constant, value);
    }
  }

  /**
   * For an enum that no field table describes. Any other class gives a table that knows no text.
   */
  public static EnumTable ofAnnotations(Class<?> enumClass) {
    Map<String, String> texts = jsonValues(enumClass);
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
    return new EnumTable(enumClass, List.copyOf(texts.keySet()), List.copyOf(texts.values()));
  }

  /** What the method or field that has Jackson's {@code @JsonValue} gives for each constant. */
  private static Map<String, String> jsonValues(Class<?> enumClass) {
    Map<String, String> texts = new HashMap<>();
    AccessibleObject member =
        Stream.<AccessibleObject[]>of(
                enumClass.getDeclaredMethods(),
                enumClass.getDeclaredFields(),
                enumClass.getMethods())
            .flatMap(Stream::of)
            .filter(
                each ->
                    each.isAnnotationPresent(JsonValue.class)
                        && each.getAnnotation(JsonValue.class).value())
            .findFirst()
            .orElse(null);
    if (member != null && enumClass.isEnum()) {
      member.trySetAccessible();
      try {
        for (Object constant : enumClass.getEnumConstants()) {
          Object text =
              member instanceof Method method
                  ? method.invoke(constant)
                  : ((java.lang.reflect.Field) member).get(constant);
          texts.put(((Enum<?>) constant).name(), String.valueOf(text));
        }
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("Cannot read the @JsonValue of " + enumClass.getName(), e);
      }
    }
    return texts;
  }

  /** For an enum in a jar from Kindsmith 1, whose {@code @Wire} only the class file shows. */
  private static Map<String, String> wireNames(Class<?> enumClass) {
    Map<String, String> names = new HashMap<>();
    try (InputStream file =
        enumClass.getResourceAsStream("/" + enumClass.getName().replace('.', '/') + ".class")) {
      for (ClassFile.Member member :
          ClassFile.members(file == null ? new byte[0] : file.readAllBytes())) {
        for (ClassFile.Annotation annotation : member.annotations()) {
          if (annotation.type().equals(Wire.class.getName())) {
            names.put(member.name(), String.valueOf(annotation.values().get("value")));
          }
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

  /** The text of one of the enum's constants. Any other key of a map is returned as it is. */
  public @Nullable Object keyText(@Nullable Object key) {
    OpenEnum<?> known = byConstant.get(key);
    return known == null ? key : known.text();
  }

  public @Nullable OpenEnum<?> forConstant(Object constant) {
    return byConstant.get(constant);
  }
}
