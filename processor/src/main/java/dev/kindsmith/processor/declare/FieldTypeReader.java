package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.declare.source.ScopedType;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.TypeNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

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

  private final Map<String, TypeNames> structs = new TreeMap<>();
  private final Map<String, EnumName> enums = new TreeMap<>();

  FieldTypeReader(Compilation compilation, Catalog catalog, String packageName, boolean guessing) {
    this.compilation = compilation;
    this.catalog = catalog;
    this.packageName = packageName;
    this.guessing = guessing;
  }

  /** A reader for trying a type out, which notes nothing here. */
  FieldTypeReader scratch() {
    return new FieldTypeReader(compilation, catalog, packageName, guessing);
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

  static boolean isOptional(ScopedType type) {
    return type.qualifiedName().equals(OPTIONAL);
  }

  /** The accessor's type, inside its Optional if it has one. */
  ValueType readField(Accessor accessor) throws Refusal {
    ScopedType written = accessor.type();
    return read(
        isOptional(written) ? arguments(written, accessor, "Optional<String>").get(0) : written,
        accessor);
  }

  /** A type inside the accessor's, or beside it. */
  ValueType read(ScopedType type, Accessor accessor) throws Refusal {
    return switch (type.kind()) {
      case INT -> ValueType.of(ValueKind.INT);
      case LONG -> ValueType.of(ValueKind.LONG);
      case DOUBLE -> ValueType.of(ValueKind.DOUBLE);
      case BOOLEAN -> ValueType.of(ValueKind.BOOLEAN);
      case DECLARED -> declared(type, accessor);
      case ERROR -> unresolved(type, accessor);
      default -> {
        if (JavaForm.named(type.qualifiedName()) == JavaForm.BYTE_ARRAY) {
          yield JavaForm.BYTE_ARRAY.type();
        }
        throw unsupported(type, accessor);
      }
    };
  }

  private ValueType map(ScopedType type, Accessor accessor) throws Refusal {
    List<ScopedType> arguments = arguments(type, accessor, "Map<String, String>");
    ScopedType key = arguments.get(0);
    if (key.qualifiedName().equals("java.lang.String")) {
      return ValueType.mapOf(read(arguments.get(1), accessor));
    } else if (key.kind() == TypeKind.ERROR) {
      unresolved(key, accessor);
    }
    if (key.kind() != TypeKind.DECLARED || key.element().getKind() != ElementKind.ENUM) {
      throw refusal(DeclareMessage.MAP_KEY, accessor, key.display(), arguments.get(1).display());
    }
    ValueType keys = read(key, accessor);
    return new ValueType(
        ValueKind.MAP,
        read(arguments.get(1), accessor),
        keys.target(),
        Facets.NONE
            .with(Facet.MAP_KEY, keys.facets().all(Facet.ENUM))
            .with(Facet.MAP_KEY_CONSTANT, keys.facets().all(Facet.ENUM_CONSTANT)));
  }

  private ValueType set(ScopedType type, Accessor accessor) throws Refusal {
    ValueType item = read(arguments(type, accessor, "Set<String>").get(0), accessor);
    if (!item.kind().isScalar()) {
      throw unsupported(type, accessor);
    }
    return JavaForm.SET.type().withElement(item);
  }

  private ValueType declared(ScopedType type, Accessor accessor) throws Refusal {
    String name = type.qualifiedName();
    if (!guessing
        && type.arguments().isEmpty()
        && catalog.willHide(type.packageName(), type.element())
        && !Parts.isDeclared(type.element())) {
      // The name may have come from an import with a star. The next round will tell.
      throw new Refusal(
          DeclareMessage.UNRESOLVED.at(accessor.origin(), accessor.name() + "()", type.display()));
    }
    JavaForm form = JavaForm.named(name);
    ValueKind scalar = SCALARS.get(name);
    if (form != null) {
      return form == JavaForm.SET ? set(type, accessor) : form.type();
    } else if (scalar != null) {
      return ValueType.of(scalar);
    } else if (name.equals("java.util.List")) {
      return ValueType.listOf(read(arguments(type, accessor, "List<String>").get(0), accessor));
    } else if (name.equals("java.util.Map")) {
      return map(type, accessor);
    }
    TypeElement element = type.element();
    if (element.getKind() == ElementKind.ENUM) {
      EnumName enumName = EnumReader.nameOf(element, compilation);
      enums.put(enumName.id(), enumName);
      return EnumReader.read(element, accessor, packageName, compilation);
    }
    Optional<TypeNames> patched =
        catalog.patchedBy(name).or(() -> StoredModels.patchedBy(element, compilation));
    return patched.isPresent() ? partial(patched.get()) : mention(struct(element, type, accessor));
  }

  private ValueType partial(TypeNames names) {
    return mention(names).with(flag(Facet.PARTIAL));
  }

  private TypeNames struct(TypeElement element, ScopedType type, Accessor accessor) throws Refusal {
    if (Parts.isDeclared(element)) {
      TypeNames names = catalog.namesOf(element);
      if (compilation.isCompiling(element)
          && !Parts.isAnnotated(element)
          && !catalog.isDeclaredHere(type.qualifiedName())) {
        throw refusal(DeclareMessage.NOT_DECLARED, accessor, type.display());
      }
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
    } else if (!TypeAdvice.isLibraryType(type.qualifiedName())
        && (element.getKind() == ElementKind.INTERFACE
            || element.getKind() == ElementKind.RECORD)) {
      throw refusal(DeclareMessage.NOT_DECLARED, accessor, type.display());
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
    if (type.arguments().isEmpty()) {
      throw new Refusal(
          DeclareMessage.RAW_TYPE.at(
              accessor.origin(), accessor.name() + "()", type.display(), example));
    }
    return type.arguments();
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
