package dev.kindsmith.processor.pulumi;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.emit.JavaTypes;
import dev.kindsmith.processor.emit.Javadoc;
import dev.kindsmith.processor.emit.Members;
import dev.kindsmith.processor.model.TypeModel;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a kind's Pulumi resource or its patch resource. */
final class PulumiResourceEmitter {
  private static final TypeName OPTIONS =
      JavaTypes.nullable(ClassName.get("com.pulumi.resources", "CustomResourceOptions"));
  private static final TypeName ID = PulumiEmitter.outputOf(JavaTypes.STRING);

  /** Pulumi's methods that take no parameter, which a getter would meet. */
  private static final Set<String> INHERITED_METHODS =
      Set.of(
          "id",
          "idFuture",
          "urn",
          "pulumiChildResources",
          "pulumiResourceName",
          "pulumiResourceType");

  /** Pulumi's nested classes, which hide a user's classes of the same names. */
  private static final Set<String> INHERITED_CLASSES =
      Set.of("CustomResourceInternal", "LazyField", "LazyFields", "ResourceInternal");

  private static final Map<String, String> PARAMETERS =
      Map.of(
          "name", "the resource's name in the stack",
          "args", "the inputs",
          "id", "{@code namespace/name}, or only the name of a cluster-scoped object",
          "options", "Pulumi's options, which are merged with the kind's aliases and version");

  private final PulumiPackage target;
  private final PulumiKind kind;
  private final boolean patch;
  private final TypeModel model;
  private final ClassName self;
  private final ClassName args;
  private final TypeSpec.Builder type;

  PulumiResourceEmitter(PulumiPackage target, PulumiKind kind, boolean patch) {
    this.target = target;
    this.kind = kind;
    this.patch = patch;
    this.model = kind.model();
    this.self = ClassName.get(target.name(), kind.resource(patch));
    this.args = ClassName.get(target.name(), kind.initArgs(patch));
    String role = patch ? "sets some fields of an existing object" : "manages one";
    this.type =
        Members.topLevel(
            self, model, "The Pulumi resource " + Javadoc.code(token()) + ", which " + role + ".");
  }

  TypeSpec build() {
    type.superclass(ClassName.bestGuess(PulumiEmitter.REQUIRED_CLASS));
    constructors();
    get(ID, CodeBlock.of("id"));
    get(JavaTypes.STRING, CodeBlock.of("$T.of(id)", PulumiEmitter.OUTPUT));
    List<FieldSchema> fields = model.settableFields(Variant.OUTPUT);
    // Real fields claim their names first, so that only those that meet Pulumi's give way.
    Set<String> taken = new HashSet<>(INHERITED_METHODS);
    fields.forEach(field -> taken.add(field.javaName()));
    for (int index = 0; index < fields.size(); index++) {
      String name = fields.get(index).javaName();
      getter(
          INHERITED_METHODS.contains(name) ? Members.claim(name, taken) : name,
          fields.get(index),
          "property" + index);
    }
    return type.build();
  }

  private String token() {
    return kind.token(model.schema().apiVersion(), patch);
  }

  private void constructors() {
    ParameterSpec name = parameter(JavaTypes.STRING, "name");
    ParameterSpec inputs = parameter(args, "args");
    ParameterSpec options = parameter(OPTIONS, "options");
    String summary = "Registers the resource.";
    type.addMethod(
        documented(MethodSpec.constructorBuilder(), summary, name, inputs)
            .addModifiers(Modifier.PUBLIC)
            .addCode("this(name, args, null, null);\n")
            .build());
    type.addMethod(
        documented(MethodSpec.constructorBuilder(), summary, name, inputs, options)
            .addModifiers(Modifier.PUBLIC)
            .addCode("this(name, args, null, options);\n")
            .build());
    CodeBlock.Builder facts =
        CodeBlock.builder()
            .add("$T.class,\n", unhidden(JavaTypes.classOf(model.names(), Variant.OUTPUT)))
            .add("$S, $S", token(), target.providerVersion());
    kind.aliases().forEach(alias -> facts.add(",\n$S", kind.token(alias, patch)));
    type.addMethod(
        documented(
                MethodSpec.constructorBuilder(),
                "Registers or reads.",
                name,
                parameter(JavaTypes.nullable(args), "args"),
                parameter(JavaTypes.nullable(ID), "id"),
                options)
            .addModifiers(Modifier.PRIVATE)
            .addCode("super(name, args, id, options, $>$>$L$<$<);\n", facts.build())
            .build());
  }

  private void get(TypeName idType, CodeBlock id) {
    type.addMethod(
        documented(
                MethodSpec.methodBuilder("get"),
                "Reads an existing object, which the stack then does not manage. It throws if the kind can hold a secret.",
                parameter(JavaTypes.STRING, "name"),
                parameter(idType, "id"),
                parameter(OPTIONS, "options"))
            .addJavadoc("@return the resource\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(self)
            .addCode("return new $T(name, null, $L, options);\n", self, id)
            .build());
  }

  private void getter(String name, FieldSchema field, String property) {
    boolean carried = PulumiKind.isCarried(field);
    if (carried) {
      // No initializer: Pulumi sets the field in the base class's constructor.
      type.addField(
          FieldSpec.builder(
                  JavaTypes.nullable(PulumiEmitter.outputOf(TypeName.OBJECT)),
                  property,
                  Modifier.PRIVATE)
              .addJavadoc("Set by Pulumi.\n")
              .addAnnotation(
                  AnnotationSpec.builder(ClassName.get(PulumiEmitter.ANNOTATIONS, "Export"))
                      .addMember("name", Members.literal(field.wireName()))
                      .addMember("refs", "$T.class", TypeName.OBJECT)
                      .addMember("tree", "$S", "[0]")
                      .build())
              .build());
    }
    Absence absence = Absence.of(field);
    TypeName value = unhidden(new JavaTypes(model, Variant.OUTPUT).read(field.type()));
    if (absence == Absence.OPTIONAL) {
      value = ParameterizedTypeName.get(ClassName.get(Optional.class), value);
    }
    String javadoc =
        Javadoc.describe(field.type().facets(), "The " + Javadoc.code(field.wireName()) + " field.")
            + "\n@return "
            + (carried ? absence.result : "never, as Pulumi cannot carry a field of this name")
            + "\n";
    type.addMethod(
        Members.method(name, PulumiEmitter.outputOf(value), javadoc, field)
            .addCode(
                "return $L($L, $L);\n",
                absence.helper,
                Members.literal(field.wireName()),
                carried ? property : "null")
            .build());
  }

  /** JavaPoet knows nothing of inherited classes, so a name that one hides is spelt out for it. */
  private static TypeName unhidden(TypeName type) {
    if (type instanceof ParameterizedTypeName generic) {
      TypeName[] arguments =
          generic.typeArguments.stream()
              .map(PulumiResourceEmitter::unhidden)
              .toArray(TypeName[]::new);
      return ParameterizedTypeName.get(generic.rawType, arguments).annotated(type.annotations);
    } else if (type instanceof ClassName name
        && INHERITED_CLASSES.contains(name.topLevelClassName().simpleName())) {
      return ClassName.get("", name.canonicalName());
    }
    return type;
  }

  private static ParameterSpec parameter(TypeName type, String name) {
    return ParameterSpec.builder(type, name).build();
  }

  private static MethodSpec.Builder documented(
      MethodSpec.Builder method, String summary, ParameterSpec... parameters) {
    method.addJavadoc("$L\n\n", summary);
    for (ParameterSpec parameter : parameters) {
      method.addParameter(parameter);
      method.addJavadoc("@param $L $L\n", parameter.name, PARAMETERS.get(parameter.name));
    }
    return method;
  }

  /** What a getter makes of a field that the object lacks. */
  private enum Absence {
    OPTIONAL("optional", "the value, if there is one"),
    EMPTY("orEmpty", "the value, which is empty if absent"),
    DEFAULT("orEmpty", "the value, or its default if absent"),
    ERROR("required", "the required value");

    final String helper;
    final String result;

    Absence(String helper, String result) {
      this.helper = helper;
      this.result = result;
    }

    static Absence of(FieldSchema field) {
      ValueKind kind = field.type().kind();
      if (PulumiKind.isStatus(field)) {
        return OPTIONAL;
      } else if (field.has(Facet.DEFAULT_IF_ABSENT)) {
        return DEFAULT;
      } else if (field.has(Facet.NULL_IF_ABSENT)) {
        return OPTIONAL;
      } else if (kind == ValueKind.STRUCT
          && Set.of("metadata", "spec").contains(field.wireName())) {
        return EMPTY;
      } else if (JavaTypes.isAlwaysThere(field)) {
        return ERROR;
      }
      return kind.isCollection() && !field.has(Facet.OPTIONAL) ? EMPTY : OPTIONAL;
    }
  }
}
