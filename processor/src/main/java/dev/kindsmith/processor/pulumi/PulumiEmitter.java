package dev.kindsmith.processor.pulumi;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.kindsmith.processor.emit.Members;
import java.util.ArrayList;
import java.util.List;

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

  static TypeName outputOf(TypeName value) {
    return ParameterizedTypeName.get(OUTPUT, value);
  }
}
