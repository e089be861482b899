package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.DeclareWarning;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Warns of other libraries' annotations, which look as if they shaped the JSON or the CRD. */
public final class ForeignAnnotations {
  private static final List<String> LIBRARIES =
      List.of(
          "com.fasterxml.jackson.",
          "tools.jackson.",
          "jakarta.validation.",
          "javax.validation.",
          "org.hibernate.validator.",
          "io.fabric8.");

  /** What to write instead, by the simple names of the annotations that it stands in for. */
  private static final Map<String, String> OURS =
      Map.ofEntries(
          Map.entry("Size Length", "@Size"),
          Map.entry("Pattern", "@Pattern"),
          Map.entry("NotEmpty NotBlank", "@Size(min = 1)"),
          Map.entry("Min DecimalMin Positive PositiveOrZero", "@Minimum"),
          Map.entry("Max DecimalMax Negative NegativeOrZero", "@Maximum"),
          Map.entry("Range", "@Minimum and @Maximum"),
          Map.entry("Email URL UUID JsonFormat", "@Format"),
          Map.entry("NotNull Required", "a type that is not Optional, or @Required"),
          Map.entry("Nullable", "Optional<T>, or @AllowNull"),
          Map.entry("Default", "@Default, which takes JSON,"),
          Map.entry(
              "ValidationRule ValidationRules AssertTrue AssertFalse Digits Past PastOrPresent Future FutureOrPresent",
              "@Rule"),
          Map.entry("PreserveUnknownFields JsonAnyGetter JsonAnySetter", "@PreserveUnknownFields"),
          Map.entry("PrinterColumn AdditionalPrinterColumn", "@PrinterColumn"),
          Map.entry(
              "SpecReplicas StatusReplicas LabelSelector", "@CrdVersion(scale = @Scale(...))"),
          Map.entry(
              "SelectableField AdditionalSelectableField", "@CrdVersion(selectableFields = ...)"),
          Map.entry("Group Version Kind Plural", "@K8sResource"),
          Map.entry("Singular ShortNames Categories Labels Annotations", "@K8sCrd"),
          Map.entry("SchemaFrom SchemaSwap SchemaSwaps", "@FreeForm"),
          Map.entry(
              "JsonAlias JsonGetter JsonSetter JsonNaming JsonValue JsonCreator",
              "@Wire on each field or constant"),
          Map.entry(
              "JsonSubTypes JsonTypeInfo JsonTypeName",
              "an Optional field for each alternative, and @ExactlyOneOf"));

  /** For annotations whose job needs none of ours, by simple name. */
  private static final Map<String, String> ADVICE =
      Map.ofEntries(
          Map.entry(
              "JsonIgnore",
              "Each abstract method is a field. Remove it, or make it a default method of a plain interface that this one extends."),
          Map.entry("JsonUnwrapped", "Extend the other interface to have its fields here."),
          Map.entry("JsonPropertyDescription", "Write the description as Javadoc."),
          Map.entry("JsonClassDescription", "Write the description as Javadoc."),
          Map.entry("JsonInclude", "Remove it: a field is written if it is set."),
          Map.entry("JsonIgnoreProperties", "Remove it: unknown fields are always read and kept."),
          Map.entry(
              "JsonPropertyOrder", "Remove it: fields are written in the order of their methods."),
          Map.entry(
              "JsonEnumDefaultValue", "Remove it: an OpenEnum holds values that the enum lacks."),
          Map.entry("Valid", "Remove it: nested objects are always checked."));

  private ForeignAnnotations() {}

  /** A warning for each one on the element, or anywhere in a method's return type. */
  public static List<Problem> on(Element element, Origin origin) {
    Set<String> names = new TreeSet<>();
    collect(element, names);
    if (element instanceof ExecutableElement method) {
      collectInside(method.getReturnType(), names);
    }
    List<Problem> warnings = new ArrayList<>();
    for (String name : names) {
      if (!name.equals(AnnotationView.JSON_PROPERTY)) {
        warnings.add(DeclareWarning.FOREIGN.at(origin, name, advice(name)));
      }
    }
    AnnotationView.findQualified(element, AnnotationView.JSON_PROPERTY).stream()
        .flatMap(property -> property.members().stream())
        .filter(member -> !member.equals("value"))
        .map(
            member ->
                DeclareWarning.FOREIGN.at(
                    origin,
                    "JsonProperty(" + member + " = ...)",
                    "Only its name counts. See @Required, @Default and @ReadOnly."))
        .forEach(warnings::add);
    return warnings;
  }

  private static void collectInside(TypeMirror type, Set<String> names) {
    collect(type, names);
    if (type instanceof DeclaredType declared) {
      declared.getTypeArguments().forEach(argument -> collectInside(argument, names));
    }
  }

  private static void collect(AnnotatedConstruct annotated, Set<String> names) {
    for (AnnotationMirror mirror : annotated.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement() instanceof TypeElement type) {
        String name = type.getQualifiedName().toString();
        if (LIBRARIES.stream().anyMatch(name::startsWith)) {
          // Repeated uses arrive inside a container, such as Size.List.
          names.add(name.replaceFirst("\\.List$", ""));
        }
      }
    }
  }

  private static String advice(String annotation) {
    String simpleName = annotation.substring(annotation.lastIndexOf('.') + 1);
    return OURS.entrySet().stream()
        .filter(entry -> List.of(entry.getKey().split(" ")).contains(simpleName))
        .map(entry -> "Use " + entry.getValue() + " from " + AnnotationView.PACKAGE + ".")
        .findFirst()
        .orElse(
            ADVICE.getOrDefault(
                simpleName, "Remove it, or choose one from " + AnnotationView.PACKAGE + "."));
  }
}
