package dev.kindsmith.processor.emit;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import com.squareup.javapoet.TypeVariableName;
import com.squareup.javapoet.WildcardTypeName;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.SharedInterface;
import dev.kindsmith.processor.model.SourceFile;
import dev.kindsmith.processor.model.TypeCatalog;
import dev.kindsmith.processor.model.TypeModel;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes a type's output, Args or Patch class: a thin, typed facade over its field table. */
public final class TypeEmitter {
  private static final ClassName STRUCT = ClassName.get(JavaTypes.SPI, "Struct");
  private static final ClassName OPTIONAL = ClassName.get(Optional.class);
  private static final ClassName CHANGE = ClassName.get(JavaTypes.RUNTIME, "Change");

  private static final ParameterSpec MAP_PARAMETER =
      ParameterSpec.builder(
              ParameterizedTypeName.get(
                  JavaTypes.MAP, JavaTypes.STRING, WildcardTypeName.subtypeOf(Object.class)),
              "map")
          .build();

  private final TypeModel model;
  private final Variant variant;
  private final TypeCatalog catalog;
  private final MethodComments comments;
  private final JavaTypes types;
  private final ClassName self;
  private final TypeSpec.Builder type;

  private TypeEmitter(
      TypeModel model, Variant variant, TypeCatalog catalog, MethodComments comments) {
    this.catalog = catalog;
    this.comments = comments;
    this.model = model;
    this.variant = variant;
    this.types = new JavaTypes(model, variant);
    this.self = JavaTypes.classOf(model.names(), variant);
    this.type = Members.topLevel(self, model, role(model, variant));
  }

  /** One file for each of the type's variants. The catalog has the items of its lists. */
  public static List<SourceFile> emit(TypeModel model, TypeCatalog catalog) {
    MethodComments comments = new MethodComments();
    return model.names().variants().stream()
        .map(variant -> new TypeEmitter(model, variant, catalog, comments).write())
        .toList();
  }

  private SourceFile write() {
    supertypes();
    if (variant == Variant.OUTPUT) {
      type.addFields(EnumConstants.of(model));
    }
    if (model.constructor()) {
      constructor();
    }
    List<FieldSchema> fields = model.schema().fields();
    for (int index = 0; index < fields.size(); index++) {
      if (variant.includes(fields.get(index))) {
        accessor(index, fields.get(index));
      }
    }
    if (model.schema().facets().has(Facet.UNION) && variant != Variant.PATCH) {
      match();
    }
    factories();
    conversions();
    TableEmitter table = new TableEmitter(model, variant);
    table.addTo(type);
    type.addType(new BuilderEmitter(model, variant, catalog, comments).build());
    // JavaPoet puts fields and static blocks first, where they would bury the accessors.
    String text = Members.file(model.names().packageName(), type.build()).toString();
    return new SourceFile(
        model.names().qualifiedName(variant),
        text.substring(0, text.lastIndexOf('}')) + table.lastMembers() + "}\n");
  }

  private static String role(TypeModel model, Variant variant) {
    String name = Javadoc.code(model.names().output());
    return switch (variant) {
      case OUTPUT -> "Immutable, and holds all that was read.";
      case ARGS -> "What it takes to create a " + name + ". Unset fields are not written.";
      case PATCH -> "A change to a " + name + ": each field is set, removed or left alone.";
    };
  }

  private void supertypes() {
    ClassName output = JavaTypes.classOf(model.names(), Variant.OUTPUT);
    type.superclass(STRUCT);
    if (variant != Variant.OUTPUT) {
      String common = variant == Variant.ARGS ? "ArgsOf" : "PatchOf";
      type.addSuperinterface(
          ParameterizedTypeName.get(ClassName.get(JavaTypes.RUNTIME, common), output));
    } else if (model.schema().isResource()) {
      type.addSuperinterface(ClassName.get(JavaTypes.RUNTIME, "K8sObject"));
    }
    for (SharedInterface shared : model.interfaces()) {
      if (shared.variants().contains(variant)) {
        type.addSuperinterface(types.of(shared));
        type.alwaysQualify(shared.memberTypes().toArray(new String[0]));
      }
    }
  }

  private void constructor() {
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);
    StringBuilder javadoc = new StringBuilder("Sets the fields that are not null.\n");
    StringBuilder arguments = new StringBuilder();
    for (FieldSchema field : model.settableFields(variant)) {
      String name = field.javaName();
      Facets facets = field.type().facets();
      constructor.addParameter(
          ParameterSpec.builder(parameterType(field), name)
              .addAnnotations(Members.deprecation(facets))
              .build());
      javadoc.append("\n@param ").append(name).append(' ');
      javadoc.append(
          Javadoc.summarize(
              facets,
              Javadoc.code(field.wireName())
                  + (field.has(Facet.REQUIRED) && variant != Variant.PATCH
                      ? ", which is required"
                      : ", or null")));
      arguments.append(", ").append(name);
    }
    type.addMethod(
        constructor
            .addJavadoc("$L\n", javadoc)
            .addCode("super($T.class$L);\n", self, arguments)
            .build());
  }

  private TypeName parameterType(FieldSchema field) {
    TypeName boxed = types.written(field.type());
    if (variant == Variant.PATCH || !JavaTypes.isAlwaysThere(field)) {
      return JavaTypes.nullable(boxed);
    }
    return variant == Variant.ARGS || boxed.isBoxedPrimitive()
        ? JavaTypes.unboxed(boxed)
        : JavaTypes.nullable(boxed);
  }

  private void factories() {
    ClassName builder = JavaTypes.builderOf(self);
    type.addMethod(
        Members.method("builder", builder, "{@return a builder with no field set}\n")
            .addModifiers(Modifier.STATIC)
            .addCode("return new $T(blank($T.class));\n", builder, self)
            .build());
    type.addMethod(
        Members.method(
                "fromMap",
                self,
                """
                Reads JSON values, keeping nulls and unknown keys.

                @param map the values by wire name
                @return a deep, immutable copy
                """)
            .addModifiers(Modifier.STATIC)
            .addParameter(MAP_PARAMETER)
            .addCode("return ($1T) decode($1T.class, map);\n", self)
            .build());
    type.addMethod(
        MethodSpec.methodBuilder("toBuilder")
            .addModifiers(Modifier.PUBLIC)
            .returns(builder)
            .addCode("return new $T(this);\n", builder)
            .build());
  }

  private void accessor(int index, FieldSchema field) {
    TypeName value = types.read(field.type());

    boolean isResource = model.schema().isResource();
    if (isResource && index < TypeSchema.CONSTANT_FIELDS) {
      String constant =
          index == 0
              ? model.schema().apiVersion()
              : Objects.requireNonNull(model.schema().facets().get(Facet.KIND));
      accessor(
          field,
          value,
          ", always " + Javadoc.code(constant),
          CodeBlock.of("return $L;\n", Members.literal(constant)));
    } else if (variant == Variant.PATCH) {
      TypeName change = ParameterizedTypeName.get(CHANGE, value);
      accessor(field, change, " as set, removed or left alone", call("change", value, index));
    } else if (isResource && index == TypeSchema.CONSTANT_FIELDS) {
      accessor(field, value, ", empty if absent", call("orBlank", value, index));
    } else {
      ordinaryAccessor(index, field, value);
    }
  }

  private void ordinaryAccessor(int index, FieldSchema field, TypeName value) {
    boolean isConverted = JavaForm.isConverted(field.type());
    String optional = isConverted ? "optionalConverted" : "optional";
    if (field.has(Facet.DEFAULT_IF_ABSENT)) {
      accessor(
          field,
          JavaTypes.unboxed(value),
          ", or its default if absent",
          call("converted", value, index));
    } else if (field.has(Facet.NULL_IF_ABSENT)) {
      accessor(
          field,
          JavaTypes.nullable(value),
          ", or null if absent",
          CodeBlock.of("return this.<$T>$L($L).orElse(null);\n", value, optional, index));
    } else if (JavaTypes.isAlwaysThere(field)) {
      accessor(
          field,
          JavaTypes.unboxed(value),
          ", which is required",
          call(isConverted ? "converted" : "required", value, index));
    } else if (field.type().kind().isCollection() && !field.has(Facet.OPTIONAL)) {
      List<TypeName> arguments = ((ParameterizedTypeName) value).typeArguments;
      CodeBlock call =
          isConverted
              ? call("converted", value, index)
              : call(
                  field.type().kind() == ValueKind.LIST ? "list" : "map",
                  arguments.get(arguments.size() - 1),
                  index);
      accessor(field, value, ", read-only, and empty if absent", call);
    } else {
      accessor(
          field,
          ParameterizedTypeName.get(OPTIONAL, value),
          ", if it is set",
          call(optional, value, index));
    }
  }

  /** A union's method that takes a function for each member. */
  private void match() {
    List<FieldSchema> members = model.schema().fields();
    Set<String> classNames = new HashSet<>(Set.of(self.simpleName()));
    members.forEach(
        member -> classNames.add(types.target(member.type()).topLevelClassName().simpleName()));
    TypeVariableName result =
        TypeVariableName.get(Members.claim("R", classNames), JavaTypes.nullable(TypeName.OBJECT));
    MethodSpec.Builder method =
        Members.method("match", result, "Calls the function for the member that is set.\n\n")
            .addTypeVariable(result)
            .addJavadoc("@param <$L> what the functions give\n", result.name)
            .addCode("return switch (chosenMember(this)) {\n$>");
    for (int index = 0; index < members.size(); index++) {
      FieldSchema member = members.get(index);
      TypeName value = types.read(member.type());
      method
          .addParameter(
              ParameterizedTypeName.get(
                  ClassName.get(Function.class),
                  WildcardTypeName.supertypeOf(value),
                  WildcardTypeName.subtypeOf(result)),
              member.javaName())
          .addJavadoc("@param $L is given $L\n", member.javaName(), Javadoc.code(member.wireName()))
          .addCode(
              "$L -> $L.apply(this.<$T>required($L));\n",
              index == members.size() - 1 ? "default" : "case " + index,
              member.javaName(),
              value,
              index);
    }
    type.addMethod(
        method
            .addJavadoc("@return that function's result\n")
            .addJavadoc("@throws IllegalStateException unless just one of these members is set\n")
            .addCode("$<};\n")
            .build());
  }

  private void accessor(FieldSchema field, TypeName returns, String result, CodeBlock body) {
    String javadoc = comments.describing(field, Javadoc.code(field.wireName()) + result, "");
    type.addMethod(Members.method(field.javaName(), returns, javadoc, field).addCode(body).build());
  }

  /** Naming the type spares javac an inference, which costs more than the rest of the method. */
  private static CodeBlock call(String helper, TypeName type, int index) {
    return CodeBlock.of(
        "return this.<$T>" + helper + "(" + index + ");\n", type.withoutAnnotations());
  }

  private void conversions() {
    if (variant == Variant.OUTPUT) {
      conversion(
          "toArgs", Variant.ARGS, "this as Args, without read-only fields and the server's nulls");
    }
    if (variant != Variant.PATCH && model.names().hasPatch()) {
      conversion("toPatch", Variant.PATCH, "a patch that sets every field that has a value here");
    }
  }

  private void conversion(String name, Variant target, String result) {
    ClassName targetClass = JavaTypes.classOf(model.names(), target);
    type.addMethod(
        Members.method(name, targetClass, "{@return " + result + "}\n")
            .addCode("return ($1T) convert($1T.class);\n", targetClass)
            .build());
  }
}
