package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.FieldSite;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Honours another library's annotation as ours, or refuses it if it would change the JSON, hide a
 * value or constrain one. An annotation that does none of these is passed over.
 */
public record ForeignAnnotations(Compilation compilation) {
  private static final List<String> VALIDATORS =
      List.of("jakarta.validation.", "javax.validation.", "org.hibernate.validator.");

  private static final List<String> MAPPERS =
      List.of(
          "com.fasterxml.jackson.",
          "tools.jackson.",
          "com.google.gson.",
          "org.immutables.",
          "com.squareup.moshi.",
          "jakarta.json.bind.",
          "javax.json.bind.",
          "io.micronaut.serde.",
          "kotlinx.serialization.",
          "lombok.ToString.");

  /** What makes an annotation of the user's own a constraint, or a bundle of Jackson's. */
  private static final Set<String> META_ANNOTATIONS =
      Set.of(
          "jakarta.validation.Constraint",
          "javax.validation.Constraint",
          "com.fasterxml.jackson.annotation.JacksonAnnotationsInside");

  private static final Set<String> NULLABLE =
      Set.of("Nullable", "CheckForNull", "NullableDecl", "NullableType");

  /** The mappers' annotations that change nothing in the JSON of a generated class. */
  private static final Set<String> HARMLESS =
      Set.of(
          "Immutable",
          "Enclosing",
          "Modifiable",
          "Parameter",
          "Style",
          "TypeAdapters",
          "JsonClass",
          "Serdeable");

  /** What to write instead, by the simple names of the annotations that it stands in for. */
  private static final Map<String, String> ADVICE =
      Map.ofEntries(
          Map.entry("Pattern", "Write Kindsmith's @Pattern in RE2's syntax, between ^ and $."),
          Map.entry("Email URL UUID JsonFormat", "Use Kindsmith's @Format or @Pattern."),
          Map.entry(
              "PrinterColumn AdditionalPrinterColumn",
              "Use Kindsmith's @PrinterColumn on the kind."),
          Map.entry(
              "SpecReplicas StatusReplicas LabelSelector", "Use @CrdVersion(scale = @Scale(...))."),
          Map.entry(
              "SelectableField AdditionalSelectableField",
              "Use @CrdVersion(selectableFields = ...)."),
          Map.entry("Group Version Kind Plural", "Use @K8sResource."),
          Map.entry("Singular ShortNames Categories Labels Annotations", "Use @K8sCrd."),
          Map.entry("SchemaFrom SchemaSwap SchemaSwaps", "Use @FreeForm."),
          Map.entry("JsonAnyGetter JsonAnySetter", "Use Kindsmith's @PreserveUnknownFields."),
          Map.entry(
              "JsonAlias JsonGetter JsonSetter JsonNaming JsonValue SerializedName Named Json JsonbProperty SerialName",
              "Name each field or constant with @Wire."),
          Map.entry(
              "JsonSubTypes JsonTypeInfo JsonTypeName",
              "Remove it: a sealed interface is a union with one field for each subtype, which @Wire can name."),
          Map.entry("Redacted Auxiliary Exclude", "Use @Sensitive to hide the value in toString."),
          Map.entry("Default", "Use Kindsmith's @Default on a method without a body."),
          Map.entry(
              "JsonIgnore Ignore Expose JsonbTransient Transient",
              "Each field is written. Remove the field, or make it a default method of a plain interface; to hide it only in toString, use @Sensitive."),
          Map.entry(
              "JsonProperty",
              "Only its name and required count, on a field. See @Default and @ReadOnly."),
          Map.entry("JsonUnwrapped", "Extend the other interface to have its fields here."),
          Map.entry("JsonInclude", "Remove it: a field is written just if it is set."),
          Map.entry(
              "JsonIgnoreProperties",
              "Remove it: every field is written, and unknown ones are kept."),
          Map.entry(
              "JsonPropertyOrder",
              "Remove it: fields are written in the order of their declaration."),
          Map.entry(
              "JsonEnumDefaultValue", "Remove it: an OpenEnum holds values that the enum lacks."));

  /** What a default method may have, since it is no field and is never written. */
  private static final Set<String> NOT_WRITTEN =
      Set.of("JsonIgnore", "Ignore", "JsonbTransient", "Lazy", "Auxiliary", "NotNull");

  /** The marks on a type or an enum's constant. */
  public Marks on(Element element, Origin origin) throws Refusal {
    String name = element.getSimpleName().toString();
    return new Marks(name, List.of(translate(AnnotationView.allOn(element), name, origin)));
  }

  /** The marks at each place where a field is written. */
  public List<Marks> on(Accessor accessor) throws Refusal {
    String subject = accessor.name() + "()";
    List<Marks> marks = new ArrayList<>();
    for (FieldSite site : accessor.sites()) {
      List<List<AnnotationView>> levels = new ArrayList<>();
      for (List<AnnotationView> level : site.levels()) {
        levels.add(translate(level, subject, accessor.origin()));
      }
      for (AnnotationView onKeys : translate(site.onKeys(), subject, accessor.origin())) {
        if (!onKeys.is("NotNull")) {
          throw new Refusal(ConstraintMessage.ON_KEYS.at(accessor.origin(), subject));
        }
      }
      marks.add(new Marks(site.owner().getSimpleName().toString(), levels));
    }
    return marks;
  }

  /** Refuses what would make a mapper write, or a validator check, a method that is no field. */
  public void checkDefaultMethod(Accessor accessor) throws Refusal {
    for (AnnotationView use : accessor.last().levels().get(0)) {
      if (!NOT_WRITTEN.contains(use.simpleName())
          && (isIn(MAPPERS, use) || isIn(VALIDATORS, use))) {
        throw new Refusal(
            DeclareMessage.FOREIGN.at(
                accessor.origin(),
                use.name(),
                accessor.name() + "()",
                "A method with a body is no field. Remove the body to declare one, or check it with a @Rule."));
      }
    }
  }

  private List<AnnotationView> translate(
      List<AnnotationView> written, String subject, Origin origin) throws Refusal {
    List<AnnotationView> ours = new ArrayList<>();
    for (AnnotationView use : written) {
      List<AnnotationView> meaning = meaningOf(use);
      if (meaning == null) {
        throw new Refusal(DeclareMessage.FOREIGN.at(origin, use.name(), subject, advice(use)));
      } else if (!meaning.isEmpty() && use.isUnresolved()) {
        throw Refusal.unresolvedValue(origin, subject);
      }
      ours.addAll(meaning);
    }
    return ours;
  }

  /** Our annotations that say the same, or null if the annotation cannot be honoured. */
  private @Nullable List<AnnotationView> meaningOf(AnnotationView use) {
    if (use.name().startsWith(AnnotationView.PACKAGE)) {
      return List.of(use);
    } else if (use.name().startsWith("io.fabric8.")) {
      return ForeignConstraints.ofFabric8(use);
    } else if (NULLABLE.contains(use.simpleName())) {
      return List.of(AnnotationView.ours("Nullable", Map.of()));
    } else if (isIn(VALIDATORS, use)) {
      return ForeignConstraints.ofJakarta(use);
    } else if (isIn(MAPPERS, use)) {
      return ofMapper(use);
    }
    boolean standsForOthers =
        !use.name().startsWith("java.")
            && compilation.findType(use.name()).stream()
                .flatMap(type -> AnnotationView.allOn(type).stream())
                .anyMatch(meta -> META_ANNOTATIONS.contains(meta.name()));
    return standsForOthers ? null : List.of();
  }

  private static @Nullable List<AnnotationView> ofMapper(AnnotationView use) {
    return switch (use.simpleName()) {
      case "JsonProperty" -> ofJsonProperty(use);
      case "JsonPropertyDescription", "JsonClassDescription" ->
          List.of(AnnotationView.ours("Description", use.values()));
      case "JsonInclude" ->
          use.values().keySet().equals(Set.of("value"))
                  && use.string("value").matches("NON_NULL|NON_ABSENT")
              ? List.of()
              : null;
      case "JsonIgnoreProperties" ->
          use.values().equals(Map.of("ignoreUnknown", true)) ? List.of() : null;
      default -> HARMLESS.contains(use.simpleName()) ? List.of() : null;
    };
  }

  private static @Nullable List<AnnotationView> ofJsonProperty(AnnotationView use) {
    List<AnnotationView> ours = new ArrayList<>();
    if (!use.string("value").isEmpty()) {
      ours.add(AnnotationView.ours("Wire", Map.of("value", use.string("value"))));
    }
    if (use.value("required", Boolean.class).orElse(false)) {
      ours.add(AnnotationView.ours("Required", Map.of()));
    }
    return Set.of("value", "required").containsAll(use.values().keySet()) ? ours : null;
  }

  private static boolean isIn(List<String> libraries, AnnotationView use) {
    return libraries.stream().anyMatch(use.name()::startsWith);
  }

  private static String advice(AnnotationView use) {
    if (!use.list("groups", Object.class).isEmpty()) {
      return "A server has no validation groups. Remove them.";
    }
    return ADVICE.entrySet().stream()
        .filter(entry -> List.of(entry.getKey().split(" ")).contains(use.simpleName()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(
            isIn(MAPPERS, use)
                ? "Remove it."
                : "Remove it, and say what it checks with a @Rule or another annotation from "
                    + AnnotationView.PACKAGE
                    + ".");
  }
}
