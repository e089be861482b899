package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All that is needed to write one type's classes.
 *
 * @param structs the generated types that the fields mention, by {@link TypeNames#id}
 * @param enums the enums that the fields mention, by {@link EnumName#id}
 * @param constructor whether the classes have a public constructor
 */
public record TypeModel(
    TypeNames names,
    TypeSchema schema,
    Map<String, TypeNames> structs,
    Map<String, EnumName> enums,
    boolean constructor,
    List<SharedInterface> interfaces) {

  /** A type whose classes implement none of the user's interfaces. */
  public TypeModel(
      TypeNames names,
      TypeSchema schema,
      Map<String, TypeNames> structs,
      Map<String, EnumName> enums,
      boolean constructor) {
    this(names, schema, structs, enums, constructor, List.of());
  }

  /** A copy whose type has more facets. */
  public TypeModel with(Facets more) {
    return new TypeModel(
        names,
        new TypeSchema(schema.facets().with(more), schema.fields()),
        structs,
        enums,
        constructor,
        interfaces);
  }

  /** The names of a struct that one of the fields mentions. */
  public TypeNames struct(ValueType type) {
    return Objects.requireNonNull(structs.get(type.requireTarget()), type.target());
  }

  /** The fields that a variant's builder and constructor take: all but a resource's constants. */
  public List<FieldSchema> settableFields(Variant variant) {
    return schema.fields().stream()
        .skip(schema.isResource() ? TypeSchema.CONSTANT_FIELDS : 0)
        .filter(variant::includes)
        .toList();
  }
}
