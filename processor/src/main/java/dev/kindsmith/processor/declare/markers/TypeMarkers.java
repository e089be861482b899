package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/**
 * Turns what a declaration, and the interfaces that it extends, say of the whole type into facets.
 */
public final class TypeMarkers {
  /** Java lets these stand on a type, because they may stand on a type argument. */
  private static final List<String> FOR_VALUES =
      List.of(
          "Minimum",
          "Maximum",
          "MultipleOf",
          "Pattern",
          "Format",
          "Allowed",
          "AllowNull",
          "NotEmpty",
          "NotBlank");

  private TypeMarkers() {}

  /** The interfaces that the type extends, parents first, and then the type. */
  public static Stream<TypeElement> lineage(TypeElement type) {
    return Stream.concat(
        type.getInterfaces().stream()
            .filter(parent -> parent.getKind() == TypeKind.DECLARED)
            .flatMap(parent -> lineage((TypeElement) ((DeclaredType) parent).asElement())),
        Stream.of(type));
  }

  /**
   * The marks of the declaration's lineage. What a union says is about it, and not its subtypes.
   */
  public static List<Marks> of(TypeElement declaration, ForeignAnnotations foreign, Origin origin)
      throws Refusal {
    List<Marks> marks = new ArrayList<>();
    for (TypeElement type : lineage(declaration).distinct().toList()) {
      if (type.equals(declaration) || !Parts.isUnion(type)) {
        marks.add(foreign.on(type, origin));
      }
    }
    return marks;
  }

  /** The facets for the marks that {@link #of} gave. */
  public static Facets facets(TypeElement declaration, List<Marks> lineage, Origin origin)
      throws Refusal {
    Marks own = lineage.get(lineage.size() - 1);
    FacetCollector collector = new FacetCollector(own.source(), origin);
    if (Parts.isUnion(declaration)) {
      // A server counts an object's fields for nothing, where a rule would count towards its
      // limits.
      collector.flag(Facet.UNION);
      collector.size(AnnotationView.ours("Size", Map.of("min", 1, "max", 1)), "a union");
    }
    List<String> columns = new ArrayList<>();
    for (Marks marks : lineage) {
      for (String annotation : FOR_VALUES) {
        if (marks.has(annotation)) {
          throw new Refusal(ConstraintMessage.ON_TYPE.at(origin, annotation, marks.source()));
        }
      }
      for (AnnotationView size : marks.all("Size")) {
        collector.size(size, marks.source());
      }
      for (AnnotationView serving : marks.all("CrdVersion")) {
        collector.set(
            "@CrdVersion",
            Facets.NONE.with(Facet.CRD_VERSION, JsonText.write(serving.plainValues())),
            marks.source());
      }
      if (marks.has("PreserveUnknownFields")) {
        collector.flag(Facet.PRESERVE_UNKNOWN);
      }

      collector.rules(marks.levels().get(0), marks.source());
      marks
          .all("PrinterColumn")
          .forEach(column -> columns.add(JsonText.write(column.plainValues())));
    }
    if (own.has("Atomic")) {
      collector.flag(Facet.ATOMIC);
    }
    if (own.has("Wire")
        && lineage(declaration)
            .noneMatch(type -> !type.equals(declaration) && Parts.isUnion(type))) {
      throw new Refusal(ConstraintMessage.ON_TYPE.at(origin, "Wire", own.source()));
    }
    Facets facets = collector.result(false, List.of()).with(Facet.PRINTER_COLUMN, columns);
    for (AnnotationView crd : own.all("K8sCrd")) {
      facets =
          facets
              .with(Facet.STORAGE_VERSION)
              .with(
                  Facet.INPUTS,
                  crd.string("baseline").isEmpty() ? List.of() : List.of(origin.owner()));
      if (!crd.string("listKind").isEmpty()) {
        facets =
            facets.with(Facet.SERVING, JsonText.write(Map.of("listKind", crd.string("listKind"))));
      }
    }
    return facets;
  }
}
