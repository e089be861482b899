package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.declare.source.ScopedType;
import dev.kindsmith.processor.model.TypeNames;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * Compares an interface's return types with those of accessors. The compiler cannot, since the
 * accessors and often their types are yet to be written.
 *
 * @param variables what each of the interface's type variables stands for
 */
record ReturnTypes(Map<String, TypeNames> structs, Map<String, ValueType> variables) {
  private static final Set<ValueKind> PRIMITIVES =
      Set.of(ValueKind.INT, ValueKind.LONG, ValueKind.DOUBLE, ValueKind.BOOLEAN);
  private static final Set<String> COLLECTION_TYPES =
      Set.of("java.util.Collection", "java.lang.Iterable");

  /** Whether the variant's accessor for the field implements a method that returns the type. */
  boolean isSatisfied(ScopedType wanted, FieldSchema field, Variant variant) {
    ValueType type = field.type();
    if (variant == Variant.PATCH || !variant.includes(field)) {
      return false;
    } else if ((type.has(Facet.REQUIRED) && !type.has(Facet.NULLABLE))
        || type.has(Facet.DEFAULT_IF_ABSENT)) {
      return PRIMITIVES.contains(type.kind())
          ? wanted.kind().isPrimitive()
          : isSupertype(wanted, type, variant);
    } else if (type.has(Facet.NULL_IF_ABSENT)
        || (type.kind().isCollection() && !type.has(Facet.OPTIONAL))) {
      return isSupertype(wanted, type, variant);
    }
    return wanted.qualifiedName().equals("java.util.Optional") && holds(wanted, type, variant);
  }

  /** Whether the written type is the very one that the variant's accessors give for the value. */
  boolean is(ScopedType written, ValueType type, Variant variant) {
    String name = written.qualifiedName();
    if (written.kind() == TypeKind.TYPEVAR) {
      ValueType bound = variables.get(name);
      return bound != null && hasSameClasses(bound, type);
    }
    JavaForm form = JavaForm.readFrom(type);
    if (form != null) {
      return name.equals(form.className())
          && (type.element() == null || holds(written, type.element(), variant));
    }
    return switch (type.kind()) {
      case LIST -> name.equals("java.util.List") && holds(written, type.requireElement(), variant);
      case MAP -> name.equals("java.util.Map") && holds(written, type.requireElement(), variant);
      case STRUCT -> {
        TypeNames struct = Objects.requireNonNull(structs.get(type.requireTarget()));
        Variant given = type.has(Facet.PARTIAL) ? Variant.PATCH : variant;
        // A class that is yet to be written is known only by the name that the source has for it.
        yield name.equals(struct.qualifiedName(given))
            || (written.kind() == TypeKind.ERROR && name.equals(struct.simpleName(given)));
      }
      // An Instant is read as a Time, and a Duration as a K8sDuration.
      default -> FieldTypeReader.SCALARS.get(name) == type.kind() && !name.startsWith("java.time.");
    };
  }

  private boolean isSupertype(ScopedType wanted, ValueType type, Variant variant) {
    String name = wanted.qualifiedName();
    return name.equals("java.lang.Object")
        || (type.kind() == ValueKind.STRING && name.equals("java.lang.CharSequence"))
        || (type.kind() == ValueKind.LIST
            && COLLECTION_TYPES.contains(name)
            && holds(wanted, type.requireElement(), variant))
        || is(wanted, type, variant);
  }

  /** Whether the last type argument of an Optional, a list or a map takes the element. */
  private boolean holds(ScopedType container, ValueType element, Variant variant) {
    List<ScopedType> arguments = container.arguments();
    if (arguments.isEmpty()) {
      return false;
    }
    ScopedType last = arguments.get(arguments.size() - 1);
    if (last.kind() != TypeKind.WILDCARD) {
      return is(last, element, variant);
    }
    WildcardType wildcard = (WildcardType) last.mirror();
    TypeMirror bound = wildcard.getExtendsBound();
    return bound == null
        ? wildcard.getSuperBound() == null
        : isSupertype(last.sibling(bound), element, variant);
  }

  private static boolean hasSameClasses(ValueType left, ValueType right) {
    return left.kind() == right.kind()
        && Objects.equals(left.target(), right.target())
        && JavaForm.readFrom(left) == JavaForm.readFrom(right)
        && left.has(Facet.PARTIAL) == right.has(Facet.PARTIAL)
        && (left.element() == null || hasSameClasses(left.element(), right.requireElement()));
  }
}
