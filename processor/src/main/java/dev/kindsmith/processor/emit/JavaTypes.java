package dev.kindsmith.processor.emit;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.SharedInterface;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The Java types that one variant's class uses for a model's value types. */
public final class JavaTypes {
  static final String RUNTIME = "dev.kindsmith";
  static final String SPI = "dev.kindsmith.spi";

  public static final ClassName STRING = ClassName.get(String.class);
  static final ClassName LIST = ClassName.get(List.class);
  static final ClassName MAP = ClassName.get(Map.class);
  static final AnnotationSpec NULL_MARKED = jspecify("NullMarked");

  private static final AnnotationSpec NULLABLE = jspecify("Nullable");

  /** Who takes or gives a value. They differ for enums, and where an Instant is read as a Time. */
  private enum Use {
    READ,
    WRITTEN,
    DECLARED
  }

  private final TypeModel model;
  private final Variant variant;

  public JavaTypes(TypeModel model, Variant variant) {
    this.model = model;
    this.variant = variant;
  }

  public static ClassName classOf(TypeNames names, Variant variant) {
    return ClassName.get(names.packageName(), names.simpleName(variant));
  }

  /** A nested class cannot have its outer class's name. */
  public static ClassName builderOf(ClassName type) {
    return type.nestedClass(type.simpleName().equals("Builder") ? "Builder_" : "Builder");
  }

  public static TypeName nullable(TypeName type) {
    return type.annotated(NULLABLE);
  }

  /** Whether an accessor or a constructor uses the primitive, if the type has one. */
  public static boolean isAlwaysThere(FieldSchema field) {
    return field.has(Facet.REQUIRED) != field.has(Facet.REQUIREDNESS_CHANGED)
        && !field.has(Facet.NULLABLE);
  }

  static TypeName unboxed(TypeName type) {
    return type.isBoxedPrimitive() ? type.unbox() : type;
  }

  /** The boxed type that accessors give. */
  public TypeName read(ValueType type) {
    return of(type, Use.READ);
  }

  /** The boxed type that builders and constructors take. */
  public TypeName written(ValueType type) {
    return of(type, Use.WRITTEN);
  }

  /**
   * The types that a builder's method takes: {@link #written}, then others for convenience. Two
   * lists would have one erasure, so a collection is taken only as it was declared.
   */
  public List<TypeName> overloads(ValueType type) {
    TypeName main = nullable(written(type));
    TypeName declared = nullable(of(type, Use.DECLARED));
    return switch (type.kind()) {
      case LIST, MAP -> List.of(declared);
      case TIME, BYTES -> Stream.of(main, declared).distinct().toList();
      case LONG -> List.of(main, TypeName.LONG);
      case DOUBLE -> List.of(main, TypeName.DOUBLE);
      case INT_OR_STRING -> List.of(main, nullable(TypeName.INT.box()), nullable(STRING));
      case QUANTITY -> List.of(main, nullable(STRING));
      case DURATION -> List.of(main, nullable(ClassName.get(Duration.class)), nullable(STRING));
      case ENUM -> List.of(main, nullable(read(type)));
      default -> List.of(main);
    };
  }

  /** The {@link #overloads} of a scalar for where null means nothing: unboxed, and not generic. */
  List<TypeName> plainForms(ValueType type) {
    return overloads(type).stream()
        .filter(overload -> !(overload instanceof ParameterizedTypeName))
        .map(overload -> unboxed(overload.withoutAnnotations()))
        .distinct()
        .toList();
  }

  /** The interface as this variant's class implements it. */
  TypeName of(SharedInterface shared) {
    ClassName raw = nested(shared.packageName(), shared.simpleNames());
    TypeName[] arguments = shared.arguments().stream().map(this::read).toArray(TypeName[]::new);
    return arguments.length == 0 ? raw : ParameterizedTypeName.get(raw, arguments);
  }

  /** The type of a map's keys. */
  public ClassName keyOf(ValueType map) {
    return map.hasEnumKeys() ? target(map) : STRING;
  }

  /** The class that a struct or an enum names, or the enum of a map's keys. */
  ClassName target(ValueType type) {
    if (type.kind() == ValueKind.STRUCT) {
      return classOf(model.struct(type), type.has(Facet.PARTIAL) ? Variant.PATCH : variant);
    }
    EnumName name = Objects.requireNonNull(model.enums().get(type.requireTarget()));
    return nested(name.packageName(), name.simpleNames());
  }

  private static ClassName nested(String packageName, List<String> simple) {
    return ClassName.get(
        packageName, simple.get(0), simple.subList(1, simple.size()).toArray(new String[0]));
  }

  private TypeName of(ValueType type, Use use) {
    JavaForm form = use == Use.DECLARED ? JavaForm.of(type) : JavaForm.readFrom(type);
    if (form == JavaForm.BYTE_ARRAY) {
      return ArrayTypeName.of(TypeName.BYTE);
    } else if (form != null) {
      ClassName raw = ClassName.bestGuess(form.className());
      return type.element() == null
          ? raw
          : ParameterizedTypeName.get(raw, element(type, use, false));
    }
    boolean reading = use == Use.READ;
    return switch (type.kind()) {
      case STRING -> STRING;
      case INT -> TypeName.INT.box();
      case LONG -> TypeName.LONG.box();
      case DOUBLE -> TypeName.DOUBLE.box();
      case BOOLEAN -> TypeName.BOOLEAN.box();
      case INT_OR_STRING -> ClassName.get(RUNTIME, "IntOrString");
      case QUANTITY -> ClassName.get(RUNTIME, "Quantity");
      case TIME -> ClassName.get(RUNTIME, "Time");
      case MICRO_TIME -> ClassName.get(RUNTIME, "MicroTime");
      case DURATION -> ClassName.get(RUNTIME, "K8sDuration");
      case BYTES -> ClassName.get(RUNTIME, "Bytes");
      case JSON -> ClassName.get(RUNTIME, "JsonValue");
      case GENERIC_RESOURCE -> ClassName.get(RUNTIME, "GenericResource");
      case STRUCT -> target(type);
      case ENUM ->
          reading
              ? ParameterizedTypeName.get(ClassName.get(RUNTIME, "OpenEnum"), target(type))
              : target(type);
      case LIST -> ParameterizedTypeName.get(LIST, element(type, use, false));
      case MAP ->
          ParameterizedTypeName.get(
              MAP, keyOf(type), element(type, use, reading && variant == Variant.PATCH));
    };
  }

  private TypeName element(ValueType collection, Use use, boolean holdsRemovals) {
    ValueType element = collection.requireElement();
    TypeName type = of(element, use);
    return holdsRemovals || element.has(Facet.NULLABLE) ? nullable(type) : type;
  }

  private static AnnotationSpec jspecify(String name) {
    return AnnotationSpec.builder(ClassName.get("org.jspecify.annotations", name)).build();
  }
}
