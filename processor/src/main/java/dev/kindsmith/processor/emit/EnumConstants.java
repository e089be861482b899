package dev.kindsmith.processor.emit;

import com.squareup.javapoet.FieldSpec;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a String constant for each value that an imported enum allows. */
final class EnumConstants {
  private static final int LONGEST_VALUE = 200;

  private EnumConstants() {}

  static List<FieldSpec> of(TypeModel model) {
    Map<String, List<Value>> byName = new LinkedHashMap<>();
    for (FieldSchema field : model.settableFields(Variant.OUTPUT)) {
      ValueType leaf = field.type().leaf();
      if (leaf.kind() == ValueKind.STRING) {
        for (String text : new LinkedHashSet<>(leaf.facets().all(Facet.ENUM))) {
          if (text.length() <= LONGEST_VALUE) {
            String name = words(field.javaName()) + "_" + (text.isEmpty() ? "EMPTY" : words(text));
            byName.computeIfAbsent(name, key -> new ArrayList<>()).add(new Value(field, text));
          }
        }
      }
    }
    List<FieldSpec> constants = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    byName.forEach(
        (name, values) -> {
          for (Value value : values) {
            // A hash, not a counter, so that a value added upstream renames no other.
            boolean plain = values.size() == 1 && !name.endsWith("_");
            String suffixed = plain ? name : name.replaceFirst("_?$", "_") + value.hash();
            constants.add(value.constant(Members.claim(suffixed, taken)));
          }
        });
    return constants;
  }

  private static String words(String text) {
    return text.replaceAll("([a-z0-9])([A-Z])", "$1_$2")
        .replaceAll("[^A-Za-z0-9]+", "_")
        .replaceAll("^_|_$", "")
        .toUpperCase(Locale.ROOT);
  }

  private record Value(FieldSchema field, String text) {
    String hash() {
      return Integer.toString((field.wireName() + "=" + text).hashCode() >>> 8, Character.MAX_RADIX)
          .toUpperCase(Locale.ROOT);
    }

    FieldSpec constant(String name) {
      String legal = Character.isJavaIdentifierStart(name.charAt(0)) ? name : "_" + name;
      return FieldSpec.builder(
              JavaTypes.STRING, legal, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
          .addJavadoc("A value of $L.\n", Javadoc.code(field.wireName()))
          .initializer(Members.literal(text))
          .build();
    }
  }
}
