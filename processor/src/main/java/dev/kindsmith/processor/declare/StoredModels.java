package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.model.Descriptions;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.RuntimeNames;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Reads the model annotation that an earlier compilation left on an output class. */
final class StoredModels {
  private static final String PATCH_OF = "dev.kindsmith.PatchOf<";

  private StoredModels() {}

  /** Whether Kindsmith generated the class, as any of the three variants. */
  static boolean isGenerated(TypeElement type) {
    return type.getSuperclass().toString().equals(RuntimeNames.STRUCT);
  }

  static boolean isNewerFormat(TypeElement output) {
    return annotation(output).flatMap(a -> a.value("format", Integer.class)).orElse(0)
        > TableFormat.VERSION;
  }

  static Optional<TypeNames> names(TypeElement output, Compilation compilation) {
    return annotation(output)
        .map(
            model ->
                new TypeNames(
                    compilation.packageOf(output),
                    model.string("stem"),
                    output.getSimpleName().toString(),
                    model.value("patch", Boolean.class).orElse(true)));
  }

  /** The names of the type whose Patch class this is. */
  static Optional<TypeNames> patchedBy(TypeElement type, Compilation compilation) {
    return type.getInterfaces().stream()
        .filter(parent -> isGenerated(type) && parent.toString().startsWith(PATCH_OF))
        .map(parent -> ((DeclaredType) parent).getTypeArguments().get(0))
        .flatMap(
            output ->
                names((TypeElement) ((DeclaredType) output).asElement(), compilation).stream())
        .findFirst();
  }

  /** The model, unless the class has none, or mentions a class that the compiler cannot see. */
  static Optional<TypeModel> read(TypeElement output, Compilation compilation) {
    Optional<AnnotationView> annotation = annotation(output);
    if (annotation.isEmpty() || isNewerFormat(output)) {
      return Optional.empty();
    }
    Map<String, TypeNames> structs = new TreeMap<>();
    Map<String, EnumName> enums = new TreeMap<>();
    List<String> links = new ArrayList<>();
    for (Object link : annotation.get().list("links", Object.class)) {
      if (!(link instanceof DeclaredType type) || type.getKind() == TypeKind.ERROR) {
        return Optional.empty();
      }
      TypeElement linked = (TypeElement) type.asElement();
      String id = linked.getQualifiedName().toString();
      links.add(id);
      if (linked.getKind() == ElementKind.ENUM) {
        enums.put(id, EnumReader.nameOf(linked, compilation));
      } else {
        Optional<TypeNames> names = names(linked, compilation);
        if (names.isEmpty()) {
          return Optional.empty();
        }
        structs.put(id, names.get());
      }
    }
    TypeSchema table =
        TableFormat.read(String.join("", annotation.get().list("table", String.class)));
    List<FieldSchema> fields =
        table.fields().stream()
            .map(f -> f.withType(f.type().retarget(link -> links.get(Integer.parseInt(link)))))
            .toList();
    TypeSchema schema =
        Descriptions.restore(
            new TypeSchema(table.facets(), fields), descriptions(output, annotation.get()));
    boolean constructor =
        ElementFilter.constructorsIn(output.getEnclosedElements()).stream()
            .anyMatch(each -> each.getModifiers().contains(Modifier.PUBLIC));
    return names(output, compilation)
        .map(names -> new TypeModel(names, schema, structs, enums, constructor));
  }

  /** They are on a method, except in classes from Kindsmith 1.0. */
  private static List<String> descriptions(TypeElement output, AnnotationView model) {
    return ElementFilter.methodsIn(output.getEnclosedElements()).stream()
        .flatMap(
            method ->
                AnnotationView.findQualified(method, RuntimeNames.DESCRIPTIONS_ANNOTATION).stream())
        .findFirst()
        .map(texts -> texts.list("value", String.class))
        .orElse(model.list("descriptions", String.class));
  }

  private static Optional<AnnotationView> annotation(TypeElement type) {
    return AnnotationView.findQualified(type, RuntimeNames.MODEL_ANNOTATION);
  }
}
