package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.declare.source.ScopedType;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Maps the Java types of one declaration's fields to value types, noting the classes they name. */
final class FieldTypeReader {
  private static final String OPTIONAL = "java.util.Optional";

  static final Map<String, ValueKind> SCALARS =
      Map.ofEntries(
          Map.entry("java.lang.String", ValueKind.STRING),
          Map.entry("java.lang.Integer", ValueKind.INT),
          Map.entry("java.lang.Long", ValueKind.LONG),
          Map.entry("java.lang.Double", ValueKind.DOUBLE),
          Map.entry("java.lang.Boolean", ValueKind.BOOLEAN),
          Map.entry("java.time.Instant", ValueKind.TIME),
          Map.entry("java.time.Duration", ValueKind.DURATION),
          Map.entry("dev.kindsmith.K8sDuration", ValueKind.DURATION),
          Map.entry("dev.kindsmith.IntOrString", ValueKind.INT_OR_STRING),
          Map.entry("dev.kindsmith.Quantity", ValueKind.QUANTITY),
          Map.entry("dev.kindsmith.Time", ValueKind.TIME),
          Map.entry("dev.kindsmith.MicroTime", ValueKind.MICRO_TIME),
          Map.entry("dev.kindsmith.Bytes", ValueKind.BYTES),
          Map.entry("dev.kindsmith.JsonValue", ValueKind.JSON),
          Map.entry("dev.kindsmith.GenericResource", ValueKind.GENERIC_RESOURCE));

  private final Compilation compilation;
  private final Catalog catalog;
  private final String packageName;
  private final boolean guessing;
  private final Consumer<Problem> warnings;
  private final Map<String, TypeNames> structs = new TreeMap<>();
  private final Map<String, EnumName> enums = new TreeMap<>();

  FieldTypeReader(
      Compilation compilation,
      Catalog catalog,
      String packageName,
      boolean guessing,
      Consumer<Problem> warnings) {
    this.compilation = compilation;
    this.catalog = catalog;
    this.packageName = packageName;
    this.guessing = guessing;
    this.warnings = warnings;
  }

  /** A reader for trying a type out, which notes nothing here. */
  FieldTypeReader scratch() {
    return new FieldTypeReader(compilation, catalog, packageName, guessing, warning -> {});
  }

  Map<String, TypeNames> structs() {
    return structs;
  }

  Map<String, EnumName> enums() {
    return enums;
  }

  /** The type for a generated class, which is noted among {@link #structs}. */
  ValueType mention(TypeNames names) {
    structs.put(names.id(), names);
    return ValueType.struct(names.id());
  }

  /** The accessor's type, with the facet that says whether it is required. */
  ValueType read(Accessor accessor) throws Refusal {
    boolean marked = accessor.has("Required");
    ScopedType written = accessor.type();
    if (!written.qualifiedName().equals(OPTIONAL)) {
      ValueType type = read(written, accessor);
      return marked || !type.kind().isCollection() ? type.with(flag(Facet.REQUIRED)) : type;
    }
    if (marked) {
      throw refusal(DeclareMessage.REQUIRED_OPTIONAL, accessor);
    }
    ValueType type = read(arguments(written, accessor, "Optional<String>").get(0), accessor);
    return type.kind().isCollection() ? type.with(flag(Facet.OPTIONAL)) : type;
  }

  /** A type inside the accessor's, or beside it. */
  ValueType read(ScopedType type, Accessor accessor) throws Refusal {
    TypeMirror mirror = type.mirror();
    if (hasNullable(mirror.getAnnotationMirrors())) {
      throw refusal(DeclareMessage.NULLABLE, accessor);
    }
    return switch (type.kind()) {
      case INT -> ValueType.of(ValueKind.INT);
      case LONG -> ValueType.of(ValueKind.LONG);
      case DOUBLE -> ValueType.of(ValueKind.DOUBLE);
      case BOOLEAN -> ValueType.of(ValueKind.BOOLEAN);
      case DECLARED -> declared(type, accessor);
      case ERROR -> unresolved(type, accessor);
      default -> {
        if (mirror instanceof ArrayType array
            && array.getComponentType().getKind() == TypeKind.BYTE) {
          yield ValueType.of(ValueKind.BYTES);
        }
        throw unsupported(type, accessor);
      }
    };
  }

  private ValueType declared(ScopedType type, Accessor accessor) throws Refusal {
    String name = type.qualifiedName();
    ValueKind scalar = SCALARS.get(name);
    if (scalar != null) {
      return ValueType.of(scalar);
    } else if (name.equals("java.util.List")) {
      return ValueType.listOf(read(arguments(type, accessor, "List<String>").get(0), accessor));
    } else if (name.equals("java.util.Map")) {
      List<ScopedType> arguments = arguments(type, accessor, "Map<String, String>");
      if (!arguments.get(0).qualifiedName().equals("java.lang.String")) {
        throw refusal(
            DeclareMessage.MAP_KEY,
            accessor,
            arguments.get(0).display(),
            arguments.get(1).display());
      }
      return ValueType.mapOf(read(arguments.get(1), accessor));
    }
    TypeElement element = type.element();
    if (element.getKind() == ElementKind.ENUM) {
      EnumName enumName = EnumReader.nameOf(element, compilation);
      enums.put(enumName.id(), enumName);
      return EnumReader.read(element, accessor, packageName, compilation, warnings);
    }
    Optional<TypeNames> patched =
        catalog.patchedBy(name).or(() -> StoredModels.patchedBy(element, compilation));
    return patched.isPresent() ? partial(patched.get()) : mention(struct(element, type, accessor));
  }

  private ValueType partial(TypeNames names) {
    return mention(names).with(flag(Facet.PARTIAL));
  }

  private TypeNames struct(TypeElement element, ScopedType type, Accessor accessor) throws Refusal {
    if (Catalog.isDeclaration(element)) {
      TypeNames names = catalog.namesOf(element);
      if (!compilation.isCompiling(element)
          && compilation.findType(names.id()).isEmpty()
          && !CompilerQuirks.mayBeProcessedLater(element, compilation)) {
        throw refusal(DeclareMessage.NOT_GENERATED, accessor, type.display(), names.id());
      }
      return names;
    } else if (StoredModels.isNewerFormat(element)) {
      throw refusal(DeclareMessage.NEWER_FORMAT, accessor, type.display());
    }
    Optional<TypeNames> generated =
        catalog
            .announcedNames(type.qualifiedName())
            .or(() -> StoredModels.names(element, compilation));
    if (generated.isPresent()) {
      return generated.get();
    } else if (!TypeAdvice.isLibraryType(type.qualifiedName())) {
      if (element.getModifiers().contains(Modifier.SEALED)) {
        throw refusal(DeclareMessage.SEALED, accessor, type.display());
      } else if (element.getKind() == ElementKind.INTERFACE) {
        throw refusal(DeclareMessage.NOT_DECLARED, accessor, type.display());
      }
    }
    throw unsupported(type, accessor);
  }

  private ValueType unresolved(ScopedType type, Accessor accessor) throws Refusal {
    Optional<TypeNames> guess =
        guessing ? catalog.guess(type.qualifiedName(), type.packageName()) : Optional.empty();
    if (guess.isEmpty()) {
      Optional<TypeNames> patched =
          guessing
              ? catalog.guessPatched(type.qualifiedName(), type.packageName())
              : Optional.empty();
      if (patched.isPresent()) {
        return partial(patched.get());
      }
      // javac has no name for an unresolved type with arguments.
      String name = type.display().startsWith("<") ? "a type" : type.display();
      throw new Refusal(
          DeclareMessage.UNRESOLVED.at(accessor.origin(), accessor.name() + "()", name));
    }
    return mention(guess.get());
  }

  private static List<ScopedType> arguments(ScopedType type, Accessor accessor, String example)
      throws Refusal {
    if (hasNullable(type.mirror().getAnnotationMirrors())) {
      throw refusal(DeclareMessage.NULLABLE, accessor);
    } else if (type.arguments().isEmpty()) {
      throw new Refusal(
          DeclareMessage.RAW_TYPE.at(
              accessor.origin(), accessor.name() + "()", type.display(), example));
    }
    return type.arguments();
  }

  static boolean hasNullable(List<? extends AnnotationMirror> annotations) {
    return annotations.stream()
        .anyMatch(a -> a.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
  }

  private static Refusal unsupported(ScopedType type, Accessor accessor) {
    return refusal(DeclareMessage.UNSUPPORTED_TYPE, accessor, type.display(), TypeAdvice.of(type));
  }

  private static Facets flag(Facet facet) {
    return Facets.NONE.with(facet);
  }

  private static Refusal refusal(Message message, Accessor accessor, String... details) {
    return new Refusal(
        message.at(
            accessor.origin(),
            Stream.concat(Stream.of(accessor.name()), Stream.of(details)).toArray()));
  }
}
