package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.declare.markers.FieldMarkers;
import dev.kindsmith.processor.declare.markers.Marks;
import dev.kindsmith.processor.declare.markers.WireNames;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.BeanNames;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Message;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** Reads the methods or components of one declaration as fields. */
final class FieldReader {
  private final FieldTypeReader types;
  private final Comments comments;
  private final boolean hasBeanNames;

  FieldReader(FieldTypeReader types, Comments comments, boolean hasBeanNames) {
    this.types = types;
    this.comments = comments;
    this.hasBeanNames = hasBeanNames;
  }

  /** Refuses a method that cannot be a field, whatever its type. */
  static void checkForm(Accessor accessor) throws Refusal {
    ExecutableElement method = accessor.method();
    Message fault = null;
    if (accessor.last().hasBody()) {
      fault = DeclareMessage.DEFAULT_METHOD;
    } else if (!method.getParameters().isEmpty()) {
      fault = DeclareMessage.PARAMETERS;
    } else if (!method.getTypeParameters().isEmpty()) {
      fault = DeclareMessage.GENERIC_METHOD;
    } else if (method.getReturnType().getKind() == TypeKind.VOID) {
      fault = DeclareMessage.VOID;
    }
    if (fault != null) {
      throw new Refusal(fault.at(accessor.origin(), accessor.name()));
    }
  }

  FieldSchema read(Accessor accessor, List<Marks> sites) throws Refusal {
    ValueType type = FieldMarkers.mark(types.readField(accessor), accessor, sites);
    Optional<String> property = hasBeanNames ? BeanNames.property(accessor) : Optional.empty();
    String javaName = property.map(BeanNames::accessorFor).orElse(accessor.name());
    return new FieldSchema(
        WireNames.written(sites, accessor.name() + "()", accessor.origin())
            .or(() -> property)
            .orElse(accessor.name()),
        javaName,
        type.with(presence(accessor, sites, type))
            .with(comments.ofField(accessor, sites, javaName)));
  }

  /** Whether the field may be absent, and what its accessor then gives. */
  private static Facets presence(Accessor accessor, List<Marks> sites, ValueType type)
      throws Refusal {
    boolean isOptional = FieldTypeReader.isOptional(accessor.type());
    // An override may promise a value where its parent does not.
    Marks last = sites.get(sites.size() - 1);
    boolean isNullable = last.has("Nullable");
    boolean isMarked = sites.stream().anyMatch(site -> site.has("Required"));
    if ((isMarked && (isOptional || isNullable)) || (isNullable && last.has("NotNull"))) {
      throw new Refusal(DeclareMessage.REQUIRED_OPTIONAL.at(accessor.origin(), accessor.name()));
    } else if (isOptional) {
      return type.kind().isCollection() ? Facets.NONE.with(Facet.OPTIONAL) : Facets.NONE;
    } else if (isNullable) {
      return Facets.NONE.with(Facet.NULL_IF_ABSENT);
    } else if (!isMarked && type.has(Facet.DEFAULT)) {
      return type.has(Facet.NULLABLE) ? Facets.NONE : Facets.NONE.with(Facet.DEFAULT_IF_ABSENT);
    }
    boolean isRequired =
        isMarked
            || !type.kind().isCollection()
            || sites.stream().anyMatch(site -> site.has("NotNull") || site.has("NotEmpty"));
    return isRequired ? Facets.NONE.with(Facet.REQUIRED) : Facets.NONE;
  }
}
