package dev.kindsmith.processor.pulumi;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.emit.JavaTypes;
import dev.kindsmith.processor.emit.Javadoc;
import dev.kindsmith.processor.emit.Members;
import dev.kindsmith.processor.model.TypeModel;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a resource's InitArgs, or the input class of a type inside them. */
final class PulumiInputEmitter {
  private PulumiInputEmitter() {}

  static TypeSpec initArgs(PulumiPackage target, PulumiKind kind, boolean patch) {
    TypeModel model = kind.model();
    ClassName self = ClassName.get(target.name(), kind.initArgs(patch));
    List<FieldSchema> fields = PulumiKind.inputFields(model);
    String role = "The inputs of a " + Javadoc.code(kind.resource(patch)) + ".";
    TypeSpec.Builder type =
        Members.topLevel(self, model, role + " Outputs may stand at any depth.")
            .superclass(ClassName.get(PulumiEmitter.SPI, "InitArgs"));
    List<FieldSchema> carried =
        Stream.concat(
                model.schema().fields().stream().limit(TypeSchema.CONSTANT_FIELDS), fields.stream())
            .filter(PulumiKind::isCarried)
            .toList();
    for (int i = 0; i < carried.size(); i++) {
      type.addField(property("property" + i, carried.get(i)));
    }
    List<Variant> plain =
        patch && model.names().hasPatch()
            ? List.of(Variant.PATCH, Variant.ARGS)
            : List.of(Variant.ARGS);
    addCommon(type, self, model, plain, "super(builder, " + patch + ");\n");
    String checks =
        patch
            ? "Checks that Pulumi can carry the values."
            : "Checks that no required field is absent, and that Pulumi can carry the values.";
    String summary = checks + "\nThe value of an Output is checked when it becomes known.";
    return type.addType(new PulumiBuilderEmitter(target, model, self, plain).build(fields, summary))
        .build();
  }

  static TypeSpec input(PulumiPackage target, TypeModel model) {
    ClassName self = ClassName.get(target.name(), target.inputName(model.names().id()));
    ClassName args = JavaTypes.classOf(model.names(), Variant.ARGS);
    String role = "A " + Javadoc.code(args.simpleName()) + " whose fields may be Pulumi Outputs.";
    TypeSpec.Builder type =
        Members.topLevel(self, model, role)
            .superclass(
                ParameterizedTypeName.get(ClassName.get(PulumiEmitter.SPI, "StructInput"), args));
    List<Variant> plain = List.of(Variant.ARGS);
    addCommon(type, self, model, plain, "super(builder);\n");
    String summary = "Leaves required fields for the resource to check, as a patch needs none.";
    return type.addType(
            new PulumiBuilderEmitter(target, model, self, plain)
                .build(model.settableFields(Variant.ARGS), summary))
        .build();
  }

  private static FieldSpec property(String name, FieldSchema field) {
    return FieldSpec.builder(
            JavaTypes.nullable(TypeName.OBJECT), name, Modifier.PRIVATE, Modifier.FINAL)
        .addJavadoc("Read by Pulumi.\n")
        .addAnnotation(
            AnnotationSpec.builder(ClassName.get(PulumiEmitter.ANNOTATIONS, "Import"))
                .addMember("name", Members.literal(field.wireName()))
                .build())
        .initializer("property($L)", Members.literal(field.wireName()))
        .build();
  }

  /** The constructor, and the ways to a builder. */
  private static void addCommon(
      TypeSpec.Builder type,
      ClassName self,
      TypeModel model,
      List<Variant> plain,
      String superCall) {
    ClassName builder = JavaTypes.builderOf(self);
    type.addMethod(
        MethodSpec.constructorBuilder()
            .addJavadoc("For the builder.\n\n@param builder the fields\n")
            .addModifiers(Modifier.PRIVATE)
            .addParameter(builder, "builder")
            .addCode(superCall)
            .build());
    type.addMethod(
        starter("builder", builder, "Starts with no field set.\n\n", "null")
            .addModifiers(Modifier.STATIC)
            .build());
    for (Variant variant : plain) {
      type.addMethod(
          starter(
                  "builder",
                  builder,
                  "Starts from known values.\n\n@param start the values\n",
                  "start")
              .addModifiers(Modifier.STATIC)
              .addParameter(JavaTypes.classOf(model.names(), variant), "start")
              .build());
    }
    type.addMethod(starter("toBuilder", builder, "Starts as a copy.\n\n", "this").build());
  }

  private static MethodSpec.Builder starter(
      String name, ClassName builder, String javadoc, String source) {
    return Members.method(name, builder, javadoc + "@return a new builder\n")
        .addCode("return new $T($L);\n", builder, source);
  }
}
