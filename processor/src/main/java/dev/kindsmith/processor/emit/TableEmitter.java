package dev.kindsmith.processor.emit;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import com.squareup.javapoet.WildcardTypeName;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.Descriptions;
import dev.kindsmith.processor.model.RuntimeNames;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes the members that tie a class to the runtime, and the model annotation. */
final class TableEmitter {
  private static final ClassName CONTENTS = ClassName.get(JavaTypes.SPI, "Contents");
  private static final MethodSpec CONSTRUCTOR =
      MethodSpec.constructorBuilder()
          .addJavadoc("For the runtime.\n\n@param contents the fields\n")
          .addModifiers(Modifier.PRIVATE)
          .addParameter(CONTENTS, "contents")
          .addCode("super(contents);\n")
          .build();

  /**
   * Spring's binder skips a class that has no constructor without parameters, and leaves a
   * configured property null. With one, it goes on to the runtime's base class, which stops it.
   */
  private static final MethodSpec CONSTRUCTOR_FOR_BINDERS =
      MethodSpec.constructorBuilder()
          .addJavadoc("Lets a configuration binder see this class, and so refuse it.\n")
          .addModifiers(Modifier.PRIVATE)
          .addCode("super(($T) null);\n", CONTENTS)
          .addCode("throw new $T($S);\n", UnsupportedOperationException.class, "Use a builder.")
          .build();

  private final TypeModel model;
  private final Variant variant;
  private final ClassName self;

  /** The position of each class that the table mentions. */
  private final Map<String, Integer> positions = new HashMap<>();

  private final List<ClassName> links = new ArrayList<>();

  /** In pieces that fit a class file's constants. Only an output class has any. */
  private final List<String> table;

  TableEmitter(TypeModel model, Variant variant) {
    this.model = model;
    this.variant = variant;
    this.self = JavaTypes.classOf(model.names(), variant);
    this.table = variant == Variant.OUTPUT ? pieces(TableFormat.write(linkedSchema())) : List.of();
  }

  /** The table and its registration, as text for the end of the output class. */
  String lastMembers() {
    if (table.isEmpty()) {
      return "";
    }
    CodeBlock.Builder code = CodeBlock.builder().indent();
    StringBuilder constants = new StringBuilder();
    for (int i = 0; i < table.size(); i++) {
      code.add("\n/** The field table, for the runtime and for later compilations. */\n")
          .add("static final java.lang.String $L =\n", constant(i))
          .add("$>$>$L;\n$<$<", Members.literal(table.get(i)));
      constants.append(", ").append(constant(i));
    }
    return code.add(
            "\nstatic {\n$>registerOutput(new $L(($T) null), $L$L);\n$<}\n",
            self.simpleName(),
            CONTENTS,
            TableFormat.versionOf(model.schema()),
            constants)
        .unindent()
        .build()
        .toString();
  }

  /** With no underscore, it cannot be the name of an enum's constant. */
  private static String constant(int piece) {
    return piece == 0 ? "TABLE" : "TABLE" + piece;
  }

  void addTo(TypeSpec.Builder type) {
    if (variant == Variant.OUTPUT) {
      type.addAnnotation(modelAnnotation()).addMethod(link());
    } else {
      type.addStaticBlock(
          CodeBlock.of(
              "$L($L, $T.class);\n",
              variant == Variant.ARGS ? "registerArgs" : "registerPatch",
              CodeBlock.of("new $T(($T) null)", self, CONTENTS),
              JavaTypes.classOf(model.names(), Variant.OUTPUT)));
    }
    type.addMethod(CONSTRUCTOR);
    boolean hasEmptyConstructor = model.constructor() && model.settableFields(variant).isEmpty();
    if (!hasEmptyConstructor) {
      type.addMethod(CONSTRUCTOR_FOR_BINDERS);
    }
    type.addMethod(
        hook("create", TypeName.OBJECT)
            .addParameter(CONTENTS, "contents")
            .addCode("return new $T(contents);\n", self)
            .build());
  }

  /** The schema with positions for class names, which a shading tool could not rewrite in text. */
  private TypeSchema linkedSchema() {
    JavaTypes types = new JavaTypes(model, Variant.OUTPUT);
    List<FieldSchema> fields = new ArrayList<>();
    for (FieldSchema field : model.schema().fields()) {
      for (ValueType level = field.type(); level != null; level = level.element()) {
        if (level.target() != null && positions.putIfAbsent(level.target(), links.size()) == null) {
          links.add(types.target(level));
        }
      }
      fields.add(field.withType(field.type().retarget(id -> String.valueOf(positions.get(id)))));
    }
    return new TypeSchema(model.schema().facets(), fields);
  }

  private AnnotationSpec modelAnnotation() {
    AnnotationSpec.Builder annotation =
        AnnotationSpec.builder(ClassName.bestGuess(RuntimeNames.MODEL_ANNOTATION))
            .addMember("format", "$L", TableFormat.versionOf(model.schema()))
            .addMember("stem", "$S", model.names().stem());
    for (int i = 0; i < table.size(); i++) {
      annotation.addMember("table", "$T.$L", self, constant(i));
    }
    if (!model.names().hasPatch()) {
      annotation.addMember("patch", "false");
    }
    links.forEach(link -> annotation.addMember("links", "$T.class", link));
    return annotation.build();
  }

  private List<AnnotationSpec> descriptions() {
    List<String> texts = Descriptions.of(model.schema());
    AnnotationSpec.Builder annotation =
        AnnotationSpec.builder(ClassName.bestGuess(RuntimeNames.DESCRIPTIONS_ANNOTATION));
    texts.forEach(text -> annotation.addMember("value", Members.literal(text)));
    return texts.isEmpty() ? List.of() : List.of(annotation.build());
  }

  /** A switch, so that a nested class is loaded only when some object has that field. */
  private MethodSpec link() {
    TypeName anyClass =
        ParameterizedTypeName.get(
            ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));
    CodeBlock.Builder cases = CodeBlock.builder();
    for (Variant sibling : model.names().variants()) {
      if (sibling != Variant.OUTPUT) {
        cases.add(
            "case $L -> $T.class;\n",
            sibling == Variant.ARGS ? -1 : -2,
            JavaTypes.classOf(model.names(), sibling));
      }
    }
    for (int position = 0; position < links.size(); position++) {
      cases.add("case $L -> $T.class;\n", position, links.get(position));
    }
    return hook("link", JavaTypes.nullable(anyClass))
        .addAnnotations(descriptions())
        .addParameter(TypeName.INT, "position")
        .addCode("return switch (position) {\n$>$Ldefault -> null;\n$<};\n", cases.build())
        .build();
  }

  /** Without {@code @Override}: javac pays for each annotation in every round. */
  private static MethodSpec.Builder hook(String name, TypeName returns) {
    return MethodSpec.methodBuilder(name).addModifiers(Modifier.PROTECTED).returns(returns);
  }

  private static List<String> pieces(String text) {
    List<String> pieces = new ArrayList<>();
    for (int start = 0; start < text.length(); start += Descriptions.CONSTANT_LENGTH) {
      pieces.add(
          text.substring(start, Math.min(text.length(), start + Descriptions.CONSTANT_LENGTH)));
    }
    return pieces;
  }
}
