package dev.kindsmith.processor.josdk;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.emit.JavaTypes;
import dev.kindsmith.processor.emit.Members;
import dev.kindsmith.processor.model.TypeModel;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes a kind's {@code Primary}, which tells fabric8 where the kind is. */
public final class PrimaryEmitter {
  /** The superclass of what is written. */
  public static final String BASE = "dev.kindsmith.josdk.Primary";

  /** What the class path must have. */
  public static final List<String> REQUIRED_CLASSES =
      List.of(BASE, "io.javaoperatorsdk.operator.Operator");

  private static final String ANNOTATIONS = "io.fabric8.kubernetes.model.annotation";

  private PrimaryEmitter() {}

  /** The simple name of the class for a kind. */
  public static String nameOf(TypeModel kind) {
    return kind.names().stem() + "Primary";
  }

  public static JavaFile emit(String packageName, TypeModel kind) {
    ClassName output = JavaTypes.classOf(kind.names(), Variant.OUTPUT);
    Facets facets = kind.schema().facets();
    TypeSpec.Builder type =
        Members.topLevel(
                ClassName.get(packageName, nameOf(kind)),
                kind,
                "The form in which the Java Operator SDK holds it.")
            .superclass(ParameterizedTypeName.get(ClassName.bestGuess(BASE), output))
            .addAnnotation(annotation("Group", facets, Facet.GROUP))
            .addAnnotation(annotation("Version", facets, Facet.VERSION))
            .addAnnotation(annotation("Kind", facets, Facet.KIND))
            .addAnnotation(annotation("Plural", facets, Facet.PLURAL))
            .addField(
                FieldSpec.builder(
                        long.class,
                        "serialVersionUID",
                        Modifier.PRIVATE,
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer("1L")
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Called by fabric8 and the SDK.\n")
                    .addModifiers(Modifier.PUBLIC)
                    .addStatement("super($T.class)", output)
                    .build());
    if (!facets.has(Facet.CLUSTER_SCOPED)) {
      type.addSuperinterface(ClassName.get("io.fabric8.kubernetes.api.model", "Namespaced"));
    }
    return Members.file(packageName, type.build());
  }

  private static AnnotationSpec annotation(String name, Facets facets, Facet facet) {
    return AnnotationSpec.builder(ClassName.get(ANNOTATIONS, name))
        .addMember("value", "$L", Members.literal(Objects.requireNonNull(facets.get(facet))))
        .build();
  }
}
