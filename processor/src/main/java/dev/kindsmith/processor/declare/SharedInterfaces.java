package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.declare.markers.TypeMarkers;
import dev.kindsmith.processor.declare.source.Accessors;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Nesting;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.declare.source.ScopedType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.ReservedNames;
import dev.kindsmith.processor.model.RuntimeNames;
import dev.kindsmith.processor.model.SharedInterface;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Works out which of a declaration's plain interfaces each of its classes can implement. */
final class SharedInterfaces {
  /** These ask for no method, but promise what a generated class does not do. */
  private static final Set<String> FALSE_PROMISES =
      Set.of("java.io.Serializable", "java.lang.Cloneable");

  /** What generated classes inherit from the runtime with one int parameter. */
  private static final Set<String> HELPERS =
      Set.of(
          "required",
          "optional",
          "list",
          "map",
          "orBlank",
          "change",
          "link",
          "converted",
          "optionalConverted");

  private final Compilation compilation;
  private final TypeNames names;
  private final Accessors accessors;
  private final Map<String, FieldSchema> fieldsByMethod;
  private final FieldTypeReader types;
  private final Map<String, Fit> fits = new HashMap<>();

  /** The classes that can implement one interface, and why the output class cannot. */
  private final class Fit {
    final Set<Variant> variants = EnumSet.copyOf(names.variants());
    final List<String> obstacles = new ArrayList<>();

    /** The interfaces whose default methods stand for this one's methods. */
    final List<String> bodies = new ArrayList<>();

    void require(Predicate<Variant> holds, String otherwise) {
      variants.removeIf(holds.negate());
      if (!holds.test(Variant.OUTPUT)) {
        obstacles.add(otherwise);
      }
    }
  }

  SharedInterfaces(
      Compilation compilation,
      TypeNames names,
      Accessors accessors,
      Map<String, FieldSchema> fieldsByMethod,
      FieldTypeReader types) {
    this.compilation = compilation;
    this.names = names;
    this.accessors = accessors;
    this.fieldsByMethod = fieldsByMethod;
    this.types = types;
  }

  /**
   * The interfaces that some class implements. A default method that none inherits is a problem.
   */
  List<SharedInterface> read(Origin origin, List<Problem> problems) throws Refusal {
    List<ScopedType> plain =
        accessors.ancestors().stream()
            .filter(parent -> !Parts.isAnnotated(parent.element()))
            .filter(parent -> !FALSE_PROMISES.contains(parent.qualifiedName()))
            .filter(parent -> !parent.qualifiedName().equals(RuntimeNames.K8S_OBJECT))
            .toList();
    for (ScopedType parent : plain) {
      fits.put(parent.qualifiedName(), fit(parent, origin));
    }
    List<SharedInterface> shared = new ArrayList<>();
    for (ScopedType parent : plain) {
      Fit fit = fitOf(parent.qualifiedName());
      fit.bodies.forEach(body -> fit.variants.retainAll(fitOf(body).variants));
      if (!fit.variants.isEmpty()) {
        TypeElement type = parent.element();
        List<ValueType> arguments = new ArrayList<>();
        for (ScopedType argument : parent.arguments()) {
          arguments.add(read(argument, types, origin));
        }
        shared.add(
            new SharedInterface(
                compilation.packageOf(type),
                Nesting.of(type).simpleNames(),
                arguments,
                memberTypes(type),
                fit.variants));
      }
    }
    for (Accessor accessor : accessors.all()) {
      if (accessor.method().isDefault() && !Parts.isAnnotated(accessor.owner())) {
        checkInherited(accessor, problems);
      }
    }
    return shared;
  }

  private Fit fitOf(String name) {
    return fits.getOrDefault(name, new Fit());
  }

  private void checkInherited(Accessor accessor, List<Problem> problems) {
    ExecutableElement method = accessor.method();
    List<String> obstacles = fitOf(accessor.owner().getQualifiedName().toString()).obstacles;
    boolean isTaken =
        method.getParameters().isEmpty()
            ? ReservedNames.isAccessor(accessor.name(), /* onResource= */ false)
            : HELPERS.contains(accessor.name())
                && method.getParameters().size() == 1
                && method.getParameters().get(0).asType().getKind() == TypeKind.INT;
    boolean isField =
        method.getParameters().isEmpty()
            && fieldsByMethod.values().stream()
                .anyMatch(field -> field.javaName().equals(accessor.name()));
    if (isTaken || isField) {
      problems.add(DeclareMessage.INHERITED_NAME.at(accessor.origin(), accessor.name()));
    } else if (!obstacles.isEmpty()) {
      problems.add(
          DeclareMessage.UNSHARED_DEFAULT_METHOD.at(
              accessor.origin(),
              names.output(),
              accessor.name(),
              accessor.owner().getSimpleName(),
              obstacles.get(0)));
    }
  }

  private Fit fit(ScopedType parent, Origin origin) throws Refusal {
    Fit fit = new Fit();
    TypeElement type = parent.element();
    Accessors own = Accessors.of(type, compilation);
    boolean hasBodies = own.all().stream().anyMatch(accessor -> accessor.method().isDefault());
    boolean isAuxiliary = CompilerQuirks.isAuxiliary(type, compilation);
    boolean isVisible =
        Nesting.of(type).isVisible(compilation.packageOf(type).equals(names.packageName()));
    fit.require(variant -> isVisible, "that is not visible from its package");
    fit.require(variant -> !type.getModifiers().contains(Modifier.SEALED), "that is sealed");
    // javac warns when a class implements an interface that lies in another type's source file.
    // That would fail a strict build, so it is done only to inherit default methods.
    fit.require(variant -> hasBodies || !isAuxiliary, "");
    for (String member : memberTypes(type)) {
      fit.require(
          variant -> !hides(member), "its nested " + member + " would hide a generated class");
    }
    FieldTypeReader scratch = types.scratch();
    scratch.structs().putAll(types.structs());
    Map<String, ValueType> variables = new HashMap<>();
    ReturnTypes returns = new ReturnTypes(scratch.structs(), variables);
    try {
      for (int i = 0; i < parent.arguments().size(); i++) {
        TypeParameterElement variable = type.getTypeParameters().get(i);
        ScopedType argument = parent.arguments().get(i);
        ValueType value = read(argument, scratch, origin);
        variables.put(variable.getSimpleName().toString(), value);
        boolean isFree =
            variable.getBounds().stream().allMatch(b -> b.toString().equals("java.lang.Object"));
        fit.require(
            variant ->
                isFree ? hasClass(value, variant, scratch) : returns.is(argument, value, variant),
            "its type variable " + variable + " has a bound");
      }
      // A class cannot inherit both Base<BarDef> through this interface and Base<Bar> itself.
      for (ScopedType ancestor : own.ancestors()) {
        fit.require(
            variant ->
                variant == Variant.OUTPUT
                    || !ancestor.qualifiedName().equals(RuntimeNames.K8S_OBJECT),
            "");
        for (ScopedType argument : ancestor.arguments()) {
          if (argument.kind() != TypeKind.TYPEVAR) {
            ValueType value = read(argument, scratch, origin);
            fit.require(
                variant -> returns.is(argument, value, variant),
                "it extends " + ancestor.display() + ". Name the output class there");
          }
        }
      }
    } catch (Refusal refusal) {
      if (refusal.problem().tag().endsWith(DeclareMessage.UNRESOLVED.tag())) {
        throw refusal;
      }
      fit.require(variant -> false, "one of its type arguments is not a type of a field");
    }
    own.all().forEach(wanted -> requireMethod(wanted, returns, fit));
    return fit;
  }

  private void requireMethod(Accessor wanted, ReturnTypes returns, Fit fit) {
    Accessor actual = accessors.overriding(wanted);
    FieldSchema field = fieldsByMethod.get(actual.name());
    if (actual.method().isDefault()) {
      fit.bodies.add(actual.owner().getQualifiedName().toString());
    } else if (field == null || !field.javaName().equals(wanted.name())) {
      fit.require(
          variant -> false, "it has no " + wanted.name() + "(). Name the method as the field");
    } else {
      fit.require(
          variant -> returns.isSatisfied(wanted.type(), field, variant),
          "its "
              + wanted.name()
              + "() does not return "
              + wanted.type().display()
              + ". Declare the type that the accessor returns, such as Bar for BarDef, or use a"
              + " type variable");
    }
  }

  private boolean hides(String member) {
    return Stream.concat(Stream.of(names), types.structs().values().stream())
        .anyMatch(
            struct -> struct.variants().stream().map(struct::simpleName).anyMatch(member::equals));
  }

  private static boolean hasClass(ValueType value, Variant variant, FieldTypeReader reader) {
    TypeNames struct =
        value.leaf().kind() == ValueKind.STRUCT
            ? reader.structs().get(value.leaf().requireTarget())
            : null;
    return struct == null || struct.variants().contains(variant);
  }

  private static ValueType read(ScopedType argument, FieldTypeReader reader, Origin origin)
      throws Refusal {
    return reader.read(argument, new Accessor(List.of(), argument, origin));
  }

  private static List<String> memberTypes(TypeElement type) {
    return TypeMarkers.lineage(type)
        .flatMap(each -> ElementFilter.typesIn(each.getEnclosedElements()).stream())
        .map(member -> member.getSimpleName().toString())
        .sorted()
        .toList();
  }
}
