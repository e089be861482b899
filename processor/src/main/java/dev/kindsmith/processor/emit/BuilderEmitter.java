package dev.kindsmith.processor.emit;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.TypeModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/** Writes the builder that is nested in a generated class. */
final class BuilderEmitter {
  private static final String RETURNS = "@return this builder\n";
  private static final List<String> VERBS = List.of("add", "put", "remove", "edit");

  private final TypeModel model;
  private final Variant variant;
  private final JavaTypes types;
  private final ClassName product;
  private final ClassName self;
  private final TypeSpec.Builder type;

  /** Real fields claim their names first, so that a convenience is what gives way. */
  private final Set<String> taken = new HashSet<>();

  BuilderEmitter(TypeModel model, Variant variant) {
    this.model = model;
    this.variant = variant;
    this.types = new JavaTypes(model, variant);
    this.product = JavaTypes.classOf(model.names(), variant);
    this.self = JavaTypes.builderOf(product);
    this.type = TypeSpec.classBuilder(self);
    model.schema().fields().forEach(field -> taken.add(field.javaName()));
  }

  TypeSpec build() {
    type.addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc(
            "Builds a $L. A null leaves a field unset.\n", Javadoc.code(product.simpleName()))
        .superclass(
            ParameterizedTypeName.get(ClassName.get(JavaTypes.SPI, "StructBuilder"), product, self))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Starts as a copy.\n\n@param source the first values\n")
                .addModifiers(Modifier.PRIVATE)
                .addParameter(ClassName.get(JavaTypes.SPI, "Struct"), "source")
                .addCode("super(source);\n")
                .build());
    List<FieldSchema> fields = model.schema().fields();
    int first = model.schema().isResource() ? TypeSchema.CONSTANT_FIELDS : 0;
    for (int index = first; index < fields.size(); index++) {
      // Claimed even if this variant has no use for them, so that all three agree on each name.
      Map<String, String> names = conveniences(fields.get(index));
      if (variant.includes(fields.get(index))) {
        new FieldMethods(index, fields.get(index), names).add();
      }
    }
    return type.build();
  }

  private Map<String, String> conveniences(FieldSchema field) {
    String name = field.javaName();
    int second = name.offsetByCodePoints(0, 1);
    String capitalized =
        Character.toString(Character.toUpperCase(name.codePointAt(0))) + name.substring(second);
    Map<String, String> names = new HashMap<>();
    VERBS.forEach(verb -> names.put(verb, Members.claim(verb + capitalized, taken)));
    return names;
  }

  /** The methods for one field. */
  private final class FieldMethods {
    private final int index;
    private final FieldSchema field;
    private final Map<String, String> names;
    private final String label;

    FieldMethods(int index, FieldSchema field, Map<String, String> names) {
      this.index = index;
      this.field = field;
      this.names = names;
      this.label = Javadoc.code(field.wireName());
    }

    void add() {
      ValueType value = field.type();
      String description = Javadoc.describe(value.facets(), "Sets " + label + ".");
      for (TypeName overload : types.overloads(value)) {
        method(field.javaName(), description, "set", new Parameter(overload, "value", "the value"));
      }
      switch (value.kind()) {
        case LIST -> list(value.requireElement());
        case MAP -> map(value.requireElement());
        case STRUCT -> convenience("edit", "Edits " + label + ", or starts it.", editor(value));
        default -> {}
      }
      if (variant == Variant.PATCH) {
        type.addMethod(
            Members.method(name("remove"), self, "Removes " + label + ".\n\n" + RETURNS, field)
                .addCode("$L", "return erase(" + index + ", null);\n")
                .build());
      }
    }

    private void list(ValueType item) {
      for (TypeName overload : types.overloads(item)) {
        convenience(
            "add", "Appends to " + label + ".", new Parameter(overload, "item", "the item"));
      }
      if (item.kind() == ValueKind.STRUCT) {
        Parameter position = new Parameter(TypeName.INT, "index", "the item's position");
        convenience("edit", "Edits an item of " + label + ".", position, editor(item));
      }
    }

    private void map(ValueType value) {
      Parameter key = new Parameter(JavaTypes.STRING, "key", "the key");
      for (TypeName overload : types.overloads(value)) {
        convenience(
            "put",
            "Sets a key of " + label + ".",
            key,
            new Parameter(overload, "value", "its value"));
      }
      convenience("remove", "Removes a key of " + label + ".", key);
      if (value.kind() == ValueKind.STRUCT) {
        convenience("edit", "Edits a value of " + label + ", or starts it.", key, editor(value));
      }
    }

    private Parameter editor(ValueType struct) {
      TypeName consumer =
          ParameterizedTypeName.get(
              ClassName.get(Consumer.class), JavaTypes.builderOf(types.target(struct)));
      return new Parameter(consumer, "edit", "makes the changes");
    }

    private void convenience(String verb, String summary, Parameter... parameters) {
      method(name(verb), summary + "\n", verb, parameters);
    }

    private String name(String verb) {
      return Objects.requireNonNull(names.get(verb));
    }

    /** A method that passes its parameters to the base class's helper. */
    private void method(String name, String description, String helper, Parameter... parameters) {
      StringBuilder javadoc = new StringBuilder(description).append('\n');
      StringBuilder call = new StringBuilder("return " + helper + "(" + index);
      for (Parameter parameter : parameters) {
        javadoc.append("@param ").append(parameter.name).append(' ');
        javadoc.append(parameter.meaning).append('\n');
        call.append(", ").append(parameter.name);
      }
      MethodSpec.Builder method = Members.method(name, self, javadoc + RETURNS, field);
      for (Parameter parameter : parameters) {
        method.addParameter(parameter.type, parameter.name);
      }
      type.addMethod(method.addCode("$L);\n", call).build());
    }
  }

  private record Parameter(TypeName type, String name, String meaning) {}
}
