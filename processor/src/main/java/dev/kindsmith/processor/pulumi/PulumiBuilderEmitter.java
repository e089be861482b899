package dev.kindsmith.processor.pulumi;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.processor.emit.JavaTypes;
import dev.kindsmith.processor.emit.Javadoc;
import dev.kindsmith.processor.emit.ListKey;
import dev.kindsmith.processor.emit.Members;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the builder that is nested in InitArgs or in an input class. */
final class PulumiBuilderEmitter {
  private static final ClassName INPUT = ClassName.get("dev.kindsmith.pulumi", "Input");

  private final PulumiPackage target;
  private final TypeModel model;
  private final ClassName product;
  private final ClassName self;
  private final List<Variant> plain;
  private final TypeSpec.Builder type;

  /** Nested values are of the first plain variant; one that stands alone may be of any. */
  PulumiBuilderEmitter(
      PulumiPackage target, TypeModel model, ClassName product, List<Variant> plain) {
    this.target = target;
    this.model = model;
    this.product = product;
    this.self = JavaTypes.builderOf(product);
    this.plain = plain;
    this.type = TypeSpec.classBuilder(self);
  }

  TypeSpec build(List<FieldSchema> fields, String buildSummary) {
    type.addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc(
            "Builds a $L. A null, or an Output of null, leaves a field unset.\n",
            Javadoc.code(product.simpleName()))
        .superclass(
            ParameterizedTypeName.get(ClassName.get(PulumiEmitter.SPI, "InputBuilder"), self))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Starts as a copy, or empty.\n\n@param source the first values\n")
                .addParameter(JavaTypes.nullable(TypeName.OBJECT), "source")
                .addCode(
                    "super($T.class, source);\n", JavaTypes.classOf(model.names(), Variant.OUTPUT))
                .build());
    // Real fields claim their names first, so that a convenience is what gives way.
    Set<String> taken = new HashSet<>();
    model.schema().fields().forEach(field -> taken.add(field.javaName()));
    for (FieldSchema field : fields) {
      String suffix = Spelling.capitalized(field.javaName());
      Map<String, String> names = new HashMap<>();
      addMethods(
          field, verb -> names.computeIfAbsent(verb, key -> Members.claim(key + suffix, taken)));
    }
    return type.addMethod(
            Members.method("build", product, buildSummary + "\n\n@return the immutable result\n")
                .addCode("return new $T(this);\n", product)
                .build())
        .build();
  }

  private void addMethods(FieldSchema field, UnaryOperator<String> nameFor) {
    ValueType value = field.type();
    String label = Javadoc.code(field.wireName());
    String description = Javadoc.describe(value.facets(), "Sets " + label + ".");
    for (TypeName overload : overloads(value)) {
      method(
          field,
          field.javaName(),
          description,
          "set",
          "",
          new Parameter(overload, "value", "null, or an Output of null, to unset it"));
    }
    if (value.kind() == ValueKind.STRUCT) {
      edit(field, nameFor.apply("edit"), "Edits " + label + ", or starts it.\n");
    } else if (value.kind() == ValueKind.LIST) {
      for (TypeName overload : overloads(value.requireElement())) {
        Parameter item = new Parameter(overload, "item", "not null");
        method(field, nameFor.apply("add"), "Appends to " + label + ".\n", "add", "", item);
      }
      Parameter index = new Parameter(TypeName.INT, "index", "counted from 0");
      edit(field, nameFor.apply("edit"), "Edits an item of " + label + ".\n", index);
      keyed(field, nameFor);
    } else if (value.kind() == ValueKind.MAP) {
      TypeName keyType = new JavaTypes(model, Variant.ARGS).keyOf(value);
      Parameter key = new Parameter(keyType, "key", "need not be there yet");
      for (TypeName overload : overloads(value.requireElement())) {
        Parameter entry = new Parameter(overload, "value", "not null");
        method(
            field, nameFor.apply("put"), "Sets a key of " + label + ".\n", "put", "", key, entry);
      }
      edit(field, nameFor.apply("edit"), "Edits a value of " + label + ", or starts it.\n", key);
      Parameter removed = new Parameter(keyType, "key", "may be absent already");
      method(
          field,
          nameFor.apply("remove"),
          "Removes a key of " + label + ".\n",
          "discard",
          "",
          removed);
    }
  }

  /** The methods that find an item by its keys, as Args have them. */
  private void keyed(FieldSchema field, UnaryOperator<String> nameFor) {
    ValueType item = field.type().requireElement();
    String label = Javadoc.code(field.wireName());
    if (field.has(Facet.LIST_SET) && item.kind().isScalar()) {
      Parameter value =
          new Parameter(
              new JavaTypes(model, Variant.ARGS).written(item), "item", "may be absent already");
      method(
          field,
          nameFor.apply("remove"),
          "Removes a value from " + label + ".\n",
          "discard",
          "",
          value);
    }
    List<ListKey> keys = ListKey.of(field.type(), model, Variant.ARGS, target.catalog());
    List<ListKey> needed = keys.stream().filter(key -> !key.hasDefault()).toList();
    for (List<ListKey> taken :
        Stream.of(needed, keys).distinct().filter(some -> !some.isEmpty()).toList()) {
      Set<String> names = new HashSet<>(Set.of("edit"));
      List<Parameter> parameters = new ArrayList<>();
      StringBuilder arguments = new StringBuilder();
      for (ListKey key : keys) {
        String name = taken.contains(key) ? Members.claim(key.field().javaName(), names) : null;
        arguments.append(", ").append(name == null ? "(Object) null" : name);
        if (name != null) {
          parameters.add(
              new Parameter(
                  key.type(),
                  name,
                  "finds the item by its " + Javadoc.code(key.field().wireName())));
        }
      }
      CodeBlock wireName = Members.literal(field.wireName());
      method(
          field,
          nameFor.apply("remove"),
          "Removes an item of " + label + ".\n",
          CodeBlock.of("discard($L$L)", wireName, arguments),
          parameters);
      ClassName builder = JavaTypes.builderOf(inputOf(item));
      parameters.add(editor(builder, "is given the item, or a new one that has only its key"));
      method(
          field,
          nameFor.apply("put"),
          "Edits an item of " + label + ", or appends it.\n",
          CodeBlock.of("upsert($L, edit, new $T(null)$L)", wireName, builder, arguments),
          parameters);
    }
  }

  private static Parameter editor(ClassName builder, String meaning) {
    return new Parameter(
        ParameterizedTypeName.get(ClassName.get(Consumer.class), builder), "edit", meaning);
  }

  /** The plain types, an Output of the first, and the input that has Outputs inside. */
  private Set<TypeName> overloads(ValueType value) {
    JavaTypes main = new JavaTypes(model, plain.get(0));
    Set<TypeName> overloads = new LinkedHashSet<>(main.overloads(value));
    TypeName args = new JavaTypes(model, Variant.ARGS).written(value);
    if (value.kind() == ValueKind.STRUCT) {
      overloads.add(JavaTypes.nullable(args));
      overloads.add(JavaTypes.nullable(inputOf(value)));
    } else if (!value.kind().isScalar()) {
      overloads.add(JavaTypes.nullable(ParameterizedTypeName.get(INPUT, args)));
    }
    overloads.add(JavaTypes.nullable(PulumiEmitter.outputOf(main.written(value))));
    return overloads;
  }

  private ClassName inputOf(ValueType struct) {
    return ClassName.get(target.name(), target.inputName(struct.requireTarget()));
  }

  /** An editor, if the field or each of its elements is an object. */
  private void edit(FieldSchema field, String name, String summary, Parameter... position) {
    ValueType edited = position.length == 0 ? field.type() : field.type().requireElement();
    if (edited.kind() == ValueKind.STRUCT) {
      ClassName builder = JavaTypes.builderOf(inputOf(edited));
      Parameter[] parameters = Arrays.copyOf(position, position.length + 1);
      parameters[position.length] = editor(builder, "is given the present value, or a blank one");
      method(field, name, summary, "edit", CodeBlock.of(", new $T(null)", builder), parameters);
    }
  }

  /** A method that passes its parameters, and then the extra code, to the base class's helper. */
  private void method(
      FieldSchema field,
      String name,
      String description,
      String helper,
      Object extra,
      Parameter... parameters) {
    String arguments =
        Stream.of(parameters).map(each -> ", " + each.name).collect(Collectors.joining());
    CodeBlock call =
        CodeBlock.of("$L($L$L$L)", helper, Members.literal(field.wireName()), arguments, extra);
    method(field, name, description, call, List.of(parameters));
  }

  private void method(
      FieldSchema field,
      String name,
      String description,
      CodeBlock call,
      List<Parameter> parameters) {
    String tags =
        parameters.stream()
            .map(each -> "@param " + each.name + " " + each.meaning + "\n")
            .collect(Collectors.joining());
    MethodSpec.Builder method =
        Members.method(name, self, description + "\n" + tags + "@return this builder\n", field);
    parameters.forEach(parameter -> method.addParameter(parameter.type, parameter.name));
    type.addMethod(method.addCode("return $L;\n", call).build());
  }

  private record Parameter(TypeName type, String name, String meaning) {}
}
