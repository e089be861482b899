package dev.kindsmith.processor.emit;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.BuilderNames;
import dev.kindsmith.processor.model.TypeCatalog;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the builder that is nested in a generated class. */
final class BuilderEmitter {
  private static final String OLD_OR_BLANK = "is given the present value, or a blank one";
  private static final ClassName CONSUMER = ClassName.get(Consumer.class);
  private static final ClassName STRUCT_BUILDER = ClassName.get(JavaTypes.SPI, "StructBuilder");
  private static final MethodSpec CONSTRUCTOR =
      MethodSpec.constructorBuilder()
          .addJavadoc("Starts as a copy.\n\n@param source the first values\n")
          .addModifiers(Modifier.PRIVATE)
          .addParameter(ClassName.get(JavaTypes.SPI, "Struct"), "source")
          .addCode("super(source);\n")
          .build();

  private final TypeModel model;
  private final Variant variant;
  private final TypeCatalog catalog;
  private final MethodComments comments;
  private final BuilderNames names;
  private final JavaTypes types;
  private final ClassName product;
  private final ClassName self;
  private final TypeSpec.Builder type;

  BuilderEmitter(TypeModel model, Variant variant, TypeCatalog catalog, MethodComments comments) {
    this.comments = comments;
    this.model = model;
    this.variant = variant;
    this.catalog = catalog;
    this.names = new BuilderNames(model);
    this.types = new JavaTypes(model, variant);
    this.product = JavaTypes.classOf(model.names(), variant);
    this.self = JavaTypes.builderOf(product);
    this.type = TypeSpec.classBuilder(self);
  }

  TypeSpec build() {
    type.addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc(
            "Builds a $L. A null leaves a field unset.\n", Javadoc.code(product.simpleName()))
        .superclass(ParameterizedTypeName.get(STRUCT_BUILDER, product, self))
        .addMethod(CONSTRUCTOR);
    List<FieldSchema> fields = model.schema().fields();
    int first = model.schema().isResource() ? TypeSchema.CONSTANT_FIELDS : 0;
    for (int index = first; index < fields.size(); index++) {
      if (variant.includes(fields.get(index))) {
        new FieldMethods(index, fields.get(index)).add();
      }
    }
    return type.build();
  }

  /** The methods for one field. */
  private final class FieldMethods {
    private final int index;
    private final FieldSchema field;
    private final String label;

    FieldMethods(int index, FieldSchema field) {
      this.index = index;
      this.field = field;
      this.label = Javadoc.code(field.wireName());
    }

    void add() {
      ValueType value = field.type();
      for (TypeName overload : types.overloads(value)) {
        String meaning = overload.isPrimitive() ? "any number" : "null to unset it";
        Parameter parameter = new Parameter(overload, "value", meaning);
        String javadoc =
            comments.describing(field, "this, with " + label + " set", parameter.tag());
        method(field.javaName(), javadoc, "set(" + index + ", value)", List.of(parameter));
      }
      switch (value.kind()) {
        case LIST -> list(value.requireElement());
        case MAP -> map(types.keyOf(value), value.requireElement());
        case STRUCT -> convenience("edit", label + " edited", "edit", editor(value, OLD_OR_BLANK));
        default -> {}
      }
      if (variant == Variant.PATCH) {
        convenience(
            BuilderNames.REMOVE_WHOLE, label + " removed", "erase(" + index + ", null)", List.of());
      }
    }

    private void list(ValueType item) {
      String appended = "an item appended to " + label;
      for (TypeName overload : types.overloads(item)) {

        convenience("add", appended, "add", part(item, overload, "item"));
      }
      if (item.kind() == ValueKind.STRUCT) {
        convenience("addNew", appended, "append", editor(item, "is given a blank item"));
        Parameter position = new Parameter(TypeName.INT, "index", "counted from 0");
        Parameter editor = editor(item, "is given that item");
        convenience("edit", "an item of " + label + " edited", "edit", position, editor);
        List<ListKey> keys = ListKey.of(field.type(), model, variant, catalog);
        List<ListKey> needed = keys.stream().filter(key -> !key.hasDefault()).toList();
        // With no key at all, removeBar() would be the method that removes the whole list.
        Stream.of(needed, keys)
            .distinct()
            .filter(taken -> !taken.isEmpty())
            .forEach(taken -> keyed(item, keys, taken));
      } else if (item.kind().isScalar()) {
        scalars(item);
      }
    }

    private void scalars(ValueType item) {
      for (TypeName each : types.plainForms(item)) {
        Parameter items = new Parameter(ArrayTypeName.of(each), "items", "in order");
        convenience("addAll", "items appended to " + label, "appendAll", items);
        if (field.has(Facet.LIST_SET)) {
          Parameter value = new Parameter(each, "item", "may be absent already");
          convenience("remove", "an item removed from " + label, "discard", value);
        }
      }
    }

    /** The methods that take some of the keys, and leave the others to their defaults. */
    private void keyed(ValueType item, List<ListKey> keys, List<ListKey> taken) {
      Set<String> parameterNames = new HashSet<>(Set.of("edit"));
      List<Parameter> parameters = new ArrayList<>();
      StringBuilder arguments = new StringBuilder();
      StringBuilder assumed = new StringBuilder();
      for (ListKey key : keys) {
        String keyLabel = Javadoc.code(key.field().wireName());
        if (taken.contains(key)) {
          String name = Members.claim(key.field().javaName(), parameterNames);
          parameters.add(new Parameter(key.type(), name, "finds the item by its " + keyLabel));
          arguments.append(", ").append(name);
        } else {
          String fallback = Objects.requireNonNull(key.field().type().facets().get(Facet.DEFAULT));
          assumed.append(", whose ").append(keyLabel).append(" is ").append(Javadoc.code(fallback));
          arguments.append(", null");
        }
      }
      String which = "an item of " + label + assumed + (assumed.isEmpty() ? "" : ",");
      convenience("remove", which + " removed", "discard(" + index + arguments + ")", parameters);
      parameters.add(editor(item, "is given the item, or a new one that has only its key"));
      String call = "upsert(" + index + ", edit" + arguments + ")";
      convenience("put", which + " edited or appended", call, parameters);
    }

    /** A list's item or a map's value, which may be null only where the schema stores a null. */
    private Parameter part(ValueType part, TypeName overload, String name) {
      if (overload.isPrimitive()) {
        return new Parameter(overload, name, "any number");
      }
      return part.has(Facet.NULLABLE)
          ? new Parameter(overload, name, "null to store a null")
          : new Parameter(overload.withoutAnnotations(), name, "not null");
    }

    private void map(TypeName keyType, ValueType value) {
      Parameter key = new Parameter(keyType, "key", "need not be there yet");
      for (TypeName overload : types.overloads(value)) {
        Parameter entry = part(value, overload, "value");
        convenience("put", "a key of " + label + " set", "put", key, entry);
      }
      Parameter removed = new Parameter(keyType, "key", "may be absent already");
      convenience("remove", "a key of " + label + " removed", "remove", removed);
      if (value.kind() == ValueKind.STRUCT) {
        Parameter editor = editor(value, OLD_OR_BLANK);
        convenience("edit", "a value of " + label + " edited", "edit", key, editor);
      }
    }

    private Parameter editor(ValueType struct, String meaning) {
      TypeName consumer =
          ParameterizedTypeName.get(CONSUMER, JavaTypes.builderOf(types.target(struct)));
      return new Parameter(consumer, "edit", meaning);
    }

    /** A convenience that passes its parameters to the base class's helper. */
    private void convenience(String verb, String outcome, String helper, Parameter... parameters) {
      StringJoiner call = new StringJoiner(", ", helper + "(" + index + ", ", ")");
      for (Parameter parameter : parameters) {
        call.add(parameter.name);
      }
      convenience(verb, outcome, call.toString(), List.of(parameters));
    }

    private void convenience(String verb, String outcome, String call, List<Parameter> parameters) {
      StringBuilder tags = new StringBuilder();
      parameters.forEach(parameter -> tags.append(parameter.tag()));
      String javadoc = MethodComments.returning("this, with " + outcome, tags.toString());
      method(names.of(verb, field), javadoc, call, parameters);
    }

    private void method(String name, String javadoc, String call, List<Parameter> parameters) {
      MethodSpec.Builder method = Members.method(name, self, javadoc, field);
      for (Parameter parameter : parameters) {
        method.addParameter(parameter.type, parameter.name);
        method.varargs(call.startsWith("appendAll("));
      }
      type.addMethod(method.addCode("$L", "return " + call + ";\n").build());
    }
  }

  private record Parameter(TypeName type, String name, String meaning) {
    String tag() {
      return "@param " + name + " " + meaning + "\n";
    }
  }
}
