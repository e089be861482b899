package dev.kindsmith.processor.importer.sharing;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.SchemaCopy;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.importer.shape.Corrections;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether an existing class can stand for a schema: it has each of the schema's fields with
 * the same type, and the schema adds no constraint of its own.
 */
final class CopyComparison {
  /** Far past any real type. Only a recursive class beside a chain of definitions gets here. */
  private static final int DEEPEST = 32;

  /** These change the Java class itself, so no record of the difference could make up for them. */
  private static final List<Facet> OF_THE_CLASS =
      List.of(Facet.NULLABLE, Facet.READ_ONLY, Facet.FREE_FORM, Facet.EMBEDDED_RESOURCE);

  private final Map<String, ObjectSchema> shapes;
  private final Map<String, TypeModel> classes;
  private final Map<List<String>, Optional<Facets>> differences = new HashMap<>();
  private int depth;

  CopyComparison(Map<String, ObjectSchema> shapes, Map<String, TypeModel> classes) {
    this.shapes = shapes;
    this.classes = classes;
  }

  /**
   * The facets with which a field of the class behaves as one of the shape does, or null if the
   * shape is no copy of the class.
   *
   * @param ofField the facets of the struct where the field mentions it
   */
  @Nullable Facets standIn(ObjectSchema shape, Facets ofField, TypeModel model) {
    Facets wanted = ofField.over(shape.schema().facets());
    Facets given = model.schema().facets();
    // A field can add to what its class says, but take away only its being atomic.
    for (Facet facet : SchemaCopy.decidedByCopy(given).keys()) {
      if (facet != Facet.ATOMIC && !wanted.all(facet).containsAll(given.all(facet))) {
        return null;
      }
    }
    Facets difference = difference(shape, model);
    if (difference == null) {
      return null;
    }
    Facets facets = SchemaCopy.decidedByCopy(wanted).with(difference);
    if (!given.has(Facet.ATOMIC)) {
      return facets;
    }
    return facets.has(Facet.ATOMIC) ? facets.without(Facet.ATOMIC) : facets.with(Facet.GRANULAR);
  }

  private @Nullable Facets difference(ObjectSchema shape, TypeModel model) {
    List<String> pair = List.of(shape.id(), model.names().id());
    // A definition that reaches itself finds this entry, and is taken for no copy.
    Optional<Facets> known = differences.putIfAbsent(pair, Optional.empty());
    if (known == null) {
      depth++;
      known = Optional.ofNullable(depth > DEEPEST ? null : compareFields(shape, model));
      depth--;
      differences.put(pair, known);
    }
    return known.orElse(null);
  }

  private @Nullable Facets compareFields(ObjectSchema shape, TypeModel model) {
    // A kind's class always writes its apiVersion, and an option asks for a class of the import's.
    if (shape.schema().isResource()
        || model.schema().isResource()
        || shape.schema().facets().has(Facet.EMBEDDED_RESOURCE)
        || !shape.choices().isEmpty()
        || shape.schema().fields().stream()
            .anyMatch(f -> model.schema().field(f.wireName()) == null)) {
      return null;
    }
    List<FieldSchema> differing = new ArrayList<>();
    List<String> lacking = new ArrayList<>();
    for (FieldSchema own : model.schema().fields()) {
      String name = own.wireName();
      String place = model.names().output() + "." + name;
      FieldSchema copy = shape.schema().field(name);
      if (own.has(Facet.REQUIRED) != (copy != null && copy.has(Facet.REQUIRED))
          && !own.has(Facet.REQUIREDNESS_CHANGED)
          && (copy == null || !Corrections.isRequiredInSomeMinors(place))) {
        return null;
      } else if (copy == null) {
        lacking.add(name);
        continue;
      }
      ValueType copied = compare(copy.type(), own.type(), place);
      if (copied == null) {
        return null;
      } else if (!copied.equals(asServed(own.type()))) {
        differing.add(new FieldSchema(name, name, copied));
      }
    }
    return SchemaCopy.describe(differing, lacking);
  }

  /** The copy's type in the form of {@link #asServed}, or null if the class's cannot be it. */
  private @Nullable ValueType compare(ValueType copy, ValueType own, String place) {
    if (copy.kind() != own.kind()
        || JavaForm.isConverted(own)
        || own.has(Facet.DEFAULT_IF_ABSENT)
        || OF_THE_CLASS.stream().anyMatch(facet -> copy.has(facet) != own.has(facet))
        || (copy.has(Facet.SENSITIVE) && !own.has(Facet.SENSITIVE))) {
      return null;
    }
    Facets facets = copy.facets();
    Facets ofClass = own.facets();
    ValueType element = null;
    if (copy.element() != null) {
      element = compare(copy.element(), own.requireElement(), place);
      if (element == null) {
        return null;
      }
    } else if (copy.target() != null && !copy.target().equals(own.target())) {
      ObjectSchema shape = shapes.get(copy.target());
      TypeModel model = classes.get(own.requireTarget());
      if (shape == null || model == null) {
        return null;
      }
      facets = standIn(shape, facets, model);
      ofClass = ofClass.over(model.schema().facets());
    }
    return facets == null || addsConstraint(facets, ofClass, place)
        ? null
        : level(copy.kind(), element, facets);
  }

  private static boolean addsConstraint(Facets copy, Facets own, String place) {
    for (Facet facet : SchemaCopy.decidedByCopy(copy).keys()) {
      List<String> values = copy.all(facet);
      boolean harmless =
          switch (facet) {
            case REQUIRED,
                ATOMIC,
                GRANULAR,
                PRESERVE_UNKNOWN,
                JSON_TYPE,
                KEPT_FIELDS,
                COPY,
                LACKS ->
                true;
            case DEFAULT -> Corrections.isZeroValue(values.get(0));
            case ENUM -> own.has(facet) && values.containsAll(own.all(facet));
            default -> false;
          };
      if (!harmless
          && !values.equals(own.all(facet))
          && !Corrections.isStandardConstraint(place, facet, values)) {
        return true;
      }
    }
    return false;
  }

  /** A type with no target, and with only the facets that a copy decides. */
  private static ValueType asServed(ValueType type) {
    return level(
        type.kind(), type.element() == null ? null : asServed(type.element()), type.facets());
  }

  /** A list is atomic unless it says otherwise, and generators differ in whether they mark it. */
  private static ValueType level(ValueKind kind, @Nullable ValueType element, Facets facets) {
    Facets served = SchemaCopy.decidedByCopy(facets);
    return new ValueType(
        kind, element, null, kind == ValueKind.LIST ? served.without(Facet.ATOMIC) : served);
  }
}
