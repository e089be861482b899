package dev.kindsmith.processor.emit;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.model.PulumiKind;
import dev.kindsmith.processor.model.PulumiPackage;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the classes of one {@code @K8sPulumi}. */
public final class PulumiEmitter {
  /** The package of the classes that generated ones extend. */
  public static final String SPI = "dev.kindsmith.pulumi.spi";

  /** A class without which the generated ones cannot compile. */
  public static final String REQUIRED_CLASS = SPI + ".KindResource";

  static final ClassName OUTPUT = ClassName.get("com.pulumi.core", "Output");
  static final String ANNOTATIONS = "com.pulumi.core.annotations";

  private PulumiEmitter() {}

  /** One file for each class. */
  public static List<JavaFile> emit(PulumiPackage target) {
    List<TypeSpec> types = new ArrayList<>();
    for (PulumiKind kind : target.kinds()) {
      for (boolean patch : List.of(false, true)) {
        types.add(new PulumiResourceEmitter(target, kind, patch).build());
        types.add(PulumiInputEmitter.initArgs(target, kind, patch));
      }
    }
    target.inputs().forEach(model -> types.add(PulumiInputEmitter.input(target, model)));
    return types.stream().map(type -> Members.file(target.name(), type)).toList();
  }

  /** A public class that is about a model, and deprecated if that is. */
  static TypeSpec.Builder topLevel(ClassName name, TypeModel model, String role) {
    Facets facets = model.schema().facets();
    String description =
        Javadoc.describe(facets, "A " + Javadoc.code(model.names().output()) + ".");
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addJavadoc("$L\n<p>$L\n$L", description, role, Javadoc.deprecation(facets))
        .addAnnotations(Members.deprecation(facets))
        .addAnnotation(JavaTypes.NULL_MARKED)
        .addAnnotation(
            AnnotationSpec.builder(SuppressWarnings.class)
                .addMember("value", "{$S, $S, $S, $S}", "all", "deprecation", "exports", "removal")
                .build());
  }

  static TypeName outputOf(TypeName value) {
    return ParameterizedTypeName.get(OUTPUT, value);
  }
}
