package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Turns the constraint and CRD annotations into facets. Whether they suit is judged later. */
public final class ConstraintReader {
  /** The annotations that {@code @Items} also holds, each in a member of the same name. */
  private static final List<String> VALUE_CONSTRAINTS =
      List.of("Minimum", "Maximum", "MultipleOf", "Size", "Pattern", "Format", "Allowed");

  private static final int LARGEST_EXPONENT = 300;

  private final Accessor accessor;
  private final Element method;

  private ConstraintReader(Accessor accessor, Element method) {
    this.method = method;
    this.accessor = accessor;
  }

  /** What a declaration and the interfaces that it extends say about the whole type. */
  public static Facets onType(TypeElement declaration) {
    Facets facets =
        AnnotationView.has(declaration, "K8sCrd")
            ? Facets.NONE.with(Facet.STORAGE_VERSION)
            : Facets.NONE;
    if (AnnotationView.find(declaration, "K8sCrd")
        .filter(crd -> !crd.string("baseline").isEmpty())
        .isPresent()) {
      facets = facets.with(Facet.INPUTS, declaration.getQualifiedName().toString());
    }
    String listKind =
        AnnotationView.find(declaration, "K8sCrd").map(crd -> crd.string("listKind")).orElse("");
    if (!listKind.isEmpty()) {
      facets = facets.with(Facet.SERVING, JsonText.write(Map.of("listKind", listKind)));
    }
    List<String> columns = new ArrayList<>();
    for (TypeElement type : lineage(declaration).distinct().toList()) {
      facets =
          facets.with(
              AnnotationView.find(type, "Size").map(ConstraintReader::size).orElse(Facets.NONE));
      facets = CelRules.addFrom(type, facets);
      if (AnnotationView.has(type, "PreserveUnknownFields")) {
        facets = facets.with(Facet.PRESERVE_UNKNOWN);
      }
      Optional<AnnotationView> serving = AnnotationView.find(type, "CrdVersion");
      if (serving.isPresent()) {
        facets = facets.with(Facet.CRD_VERSION, JsonText.write(serving.get().plainValues()));
      }
      AnnotationView.findAll(type, "PrinterColumn")
          .forEach(column -> columns.add(JsonText.write(column.plainValues())));
    }
    return facets.with(Facet.PRINTER_COLUMN, columns);
  }

  /**
   * The field's type, with the constraints on one of its methods, each on the level that it is
   * about.
   */
  static ValueType onField(Accessor accessor, Element method, ValueType type) throws Refusal {
    return new ConstraintReader(accessor, method).read(type);
  }

  /** The interfaces that the type extends, parents first, and then the type. */
  public static Stream<TypeElement> lineage(TypeElement type) {
    return Stream.concat(
        type.getInterfaces().stream()
            .filter(parent -> parent.getKind() == TypeKind.DECLARED)
            .flatMap(parent -> lineage((TypeElement) ((DeclaredType) parent).asElement())),
        Stream.of(type));
  }

  private ValueType read(ValueType type) throws Refusal {
    Facets facets = CelRules.addFrom(method, Facets.NONE);
    for (String name : VALUE_CONSTRAINTS) {
      Optional<AnnotationView> constraint = AnnotationView.find(method, name);
      if (constraint.isPresent()) {
        facets = facets.with(facets(name, constraint.get(), type));
      }
    }
    if (AnnotationView.has(method, "AllowNull")) {
      facets = facets.with(Facet.NULLABLE);
    }
    Optional<AnnotationView> fallback = AnnotationView.find(method, "Default");
    if (fallback.isPresent()) {
      facets = facets.with(Facet.DEFAULT, json("Default", fallback.get().string("value")));
    }
    ValueType result = type.with(facets);
    for (AnnotationView items : AnnotationView.findAll(method, "Items")) {
      result = withItems(result, items, 0);
    }
    result = markObjects(result, "PreserveUnknownFields", Facet.PRESERVE_UNKNOWN);
    return markObjects(result, "FreeForm", Facet.FREE_FORM);
  }

  private ValueType withItems(ValueType type, AnnotationView items, int level) throws Refusal {
    int depth = items.value("depth", Integer.class).orElse(1);
    if (level == 0 || level != depth) {
      if (type.element() == null) {
        throw refusal(ConstraintMessage.ITEMS_DEPTH, depth, accessor.name());
      }
      return withElement(type, withItems(type.element(), items, level + 1));
    }
    Facets facets = type.facets();
    for (String name : VALUE_CONSTRAINTS) {
      for (AnnotationView constraint :
          items.annotations(Character.toLowerCase(name.charAt(0)) + name.substring(1))) {
        Facets more = facets(name, constraint, type);
        if (!Collections.disjoint(facets.keys(), more.keys())) {
          throw refusal(ConstraintMessage.GIVEN_TWICE, accessor.name(), name);
        }
        facets = facets.with(more);
      }
    }
    if (items.value("allowNull", Boolean.class).orElse(false)) {
      facets = facets.with(Facet.NULLABLE);
    }
    return type.with(
        CelRules.add(facets, items.annotations("rules").stream().map(CelRules::of).toList()));
  }

  private ValueType markObjects(ValueType type, String annotation, Facet flag) throws Refusal {
    if (!AnnotationView.has(method, annotation)) {
      return type;
    } else if (type.element() != null) {
      return withElement(type, markObjects(type.element(), annotation, flag));
    } else if (type.kind() != ValueKind.STRUCT) {
      throw refusal(ConstraintMessage.NO_OBJECT, annotation, accessor.name());
    }
    return type.with(Facets.NONE.with(flag));
  }

  private Facets facets(String name, AnnotationView constraint, ValueType type) throws Refusal {
    return switch (name) {
      case "Minimum" -> bound(name, constraint, Facet.MINIMUM, Facet.EXCLUSIVE_MINIMUM);
      case "Maximum" -> bound(name, constraint, Facet.MAXIMUM, Facet.EXCLUSIVE_MAXIMUM);
      case "MultipleOf" ->
          Facets.NONE.with(Facet.MULTIPLE_OF, whole(constraint, "value").orElse("1"));
      case "Size" -> size(constraint);
      case "Pattern" -> Facets.NONE.with(Facet.PATTERN, constraint.string("value"));
      case "Format" -> Facets.NONE.with(Facet.FORMAT, constraint.string("value"));
      default -> allowed(constraint.list("value", String.class), type);
    };
  }

  private Facets bound(String name, AnnotationView bound, Facet facet, Facet exclusive)
      throws Refusal {
    Optional<String> whole = whole(bound, "value");
    Optional<String> number = whole.or(() -> decimal(bound.string("decimal")));
    if (number.isEmpty() || (whole.isPresent() && !bound.string("decimal").isEmpty())) {
      throw refusal(ConstraintMessage.BOUND, name, accessor.name());
    }
    Facets facets = Facets.NONE.with(facet, number.get());
    return bound.value("exclusive", Boolean.class).orElse(false) ? facets.with(exclusive) : facets;
  }

  private static Facets size(AnnotationView size) {
    return Facets.NONE
        .with(Facet.MIN_SIZE, whole(size, "min").stream().toList())
        .with(Facet.MAX_SIZE, whole(size, "max").stream().toList());
  }

  private Facets allowed(List<String> values, ValueType type) throws Refusal {
    if (type.kind() == ValueKind.ENUM || values.isEmpty()) {
      throw refusal(
          values.isEmpty() ? ConstraintMessage.NO_VALUES : ConstraintMessage.ALLOWED_ON_ENUM,
          accessor.name());
    }
    Set<String> texts = new LinkedHashSet<>();
    for (String value : values) {
      // A list or an object is refused later, with better words than that it is not JSON.
      texts.add(
          type.kind() == ValueKind.STRING || !type.kind().isScalar()
              ? value
              : json("Allowed", value));
    }
    return Facets.NONE.with(Facet.ENUM, List.copyOf(texts));
  }

  private String json(String annotation, String text) throws Refusal {
    try {
      return JsonText.write(JsonText.read(text));
    } catch (YamlException e) {
      throw refusal(ConstraintMessage.NOT_JSON, annotation, accessor.name(), JsonText.write(text));
    }
  }

  private static Optional<String> whole(AnnotationView annotation, String member) {
    return annotation.value(member, Number.class).map(Number::toString);
  }

  private static Optional<String> decimal(String text) {
    try {
      return Optional.of(new BigDecimal(text).stripTrailingZeros())
          .filter(number -> Math.abs((long) number.scale()) <= LARGEST_EXPONENT)
          .map(BigDecimal::toPlainString);
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  private static ValueType withElement(ValueType type, ValueType element) {
    return new ValueType(type.kind(), element, null, type.facets());
  }

  private Refusal refusal(Message message, Object... arguments) {
    return new Refusal(message.at(accessor.origin(), arguments));
  }
}
