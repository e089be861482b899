package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.model.TypeNames;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a class literal stands for as the type of a field.
 *
 * @param names those of the generated classes; null for a scalar
 */
public record ExistingType(ValueType type, @Nullable TypeNames names) {
  /** The type for a scalar's class, a declaration or a generated output class. */
  public static Optional<ExistingType> of(
      TypeMirror literal, Compilation compilation, Catalog catalog) {
    if (!(literal instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element)) {
      return Optional.empty();
    }
    ValueKind scalar = FieldTypeReader.SCALARS.get(element.getQualifiedName().toString());
    if (scalar != null) {
      return Optional.of(new ExistingType(ValueType.of(scalar), null));
    }
    Optional<TypeNames> names =
        Parts.isDeclared(element)
            ? Optional.of(catalog.namesOf(element))
            : StoredModels.names(element, compilation);
    return names.map(found -> new ExistingType(ValueType.struct(found.id()), found));
  }
}
