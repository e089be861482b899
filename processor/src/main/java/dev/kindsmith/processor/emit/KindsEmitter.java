package dev.kindsmith.processor.emit;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.TypeModel;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the class that lists an import's kinds. */
public final class KindsEmitter {
  private static final ClassName REGISTRY = ClassName.get(JavaTypes.RUNTIME, "KindRegistry");

  private KindsEmitter() {}

  /** A class whose {@code ALL} holds the resources among the models. */
  public static JavaFile emit(String packageName, String simpleName, List<TypeModel> models) {
    CodeBlock classes =
        models.stream()
            .filter(model -> model.schema().isResource())
            .map(
                model ->
                    CodeBlock.of("\n$T.class", JavaTypes.classOf(model.names(), Variant.OUTPUT)))
            .collect(CodeBlock.joining(","));
    return Members.file(
        packageName,
        TypeSpec.classBuilder(simpleName)
            .addJavadoc("The kinds that this package imports.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addAnnotation(JavaTypes.NULL_MARKED)
            // "all" stops Eclipse from warning that the other two are unneeded or unknown.
            .addAnnotation(
                AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "{$S, $S, $S}", "all", "deprecation", "exports")
                    .build())
            .addField(
                FieldSpec.builder(REGISTRY, "ALL", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                    .addJavadoc("Every kind, in every version.\n")
                    .initializer("$T.of($>$>$L$<$<)", REGISTRY, classes)
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("No instances.\n")
                    .addModifiers(Modifier.PRIVATE)
                    .build())
            .build());
  }
}
