package dev.kindsmith.tests.release;

import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a class, so that any change that a caller or a subclass could notice alters a line. */
final class Signatures {
  private static final int MODIFIERS =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  private Signatures() {}

  static Listing of(Stream<Class<?>> types) {
    Listing listing = new Listing();
    types.forEach(
        type -> listing.add(type.getName(), lines(type).map(line -> shorten(line, type))));
    return listing;
  }

  static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  /** By full name, since {@code dev.kindsmith.kubernetes.internal} is an API group. */
  static boolean isInternal(String name) {
    return name.matches(
        "dev\\.kindsmith\\.(cel|common|internal|(pulumi|fabric8|josdk|testing)\\.internal)\\b.*");
  }

  /** Drops the class's own package, and {@code java.lang} and {@code java.util}. */
  static String shorten(String line, Class<?> owner) {
    String own = owner.getPackageName().replace(".", "\\.");
    return line.replaceAll("(?<![\\w.\"])(java\\.lang|java\\.util|" + own + ")\\.(?=[A-Z])", "");
  }

  static String field(Field field) {
    String declaration =
        modifiers(field.getModifiers())
            + field.getGenericType().getTypeName()
            + " "
            + field.getName();
    try {
      // A compiler copies a constant's text into the caller.
      return field.getType() == String.class && Modifier.isStatic(field.getModifiers())
          ? declaration + " = \"" + field.get(null) + "\""
          : declaration;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Stream<String> lines(Class<?> type) {
    return Stream.of(
            Stream.of(header(type)),
            annotationRules(type),
            supertypes(type)
                .map(Type::getTypeName)
                .filter(name -> !isInternal(name))
                .map("is "::concat),
            Stream.of(type.getDeclaredConstructors())
                .filter(member -> isVisibleIn(type, member))
                .map(Signatures::executable),
            Stream.of(type.getDeclaredFields())
                .filter(member -> isVisibleIn(type, member))
                .map(Signatures::field),
            methods(type).filter(member -> isVisibleIn(type, member)).map(Signatures::executable))
        .flatMap(Function.identity());
  }

  private static String header(Class<?> type) {
    String sort =
        type.isAnnotation()
            ? "@interface"
            : type.isInterface()
                ? "interface"
                : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class";
    return "("
        + (modifiers(type.getModifiers())
                + (type.isSealed() ? "sealed " : "")
                + sort
                + " "
                + variables(type.getTypeParameters()))
            .strip()
        + ")";
  }

  private static Stream<String> annotationRules(Class<?> type) {
    return Stream.of(
            Stream.ofNullable(type.getAnnotation(Target.class))
                .flatMap(target -> Stream.of(target.value()))
                .map(place -> "@Target " + place),
            Stream.ofNullable(type.getAnnotation(Retention.class))
                .map(r -> "@Retention " + r.value()),
            Stream.ofNullable(type.getAnnotation(Repeatable.class)).map(r -> "@Repeatable"))
        .flatMap(Function.identity());
  }

  /** Direct supertypes, and those of any supertype that has no listing of its own. */
  private static Stream<Type> supertypes(Class<?> type) {
    return Stream.concat(
            Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces())),
            hiddenParents(type).flatMap(Signatures::supertypes))
        .filter(parent -> parent != Object.class);
  }

  /** Its own methods, those that it inherits from hidden classes, and our public inherited ones. */
  private static Stream<Method> methods(Class<?> type) {
    return Stream.of(
            Stream.of(type.getDeclaredMethods()),
            hiddenParents(type).flatMap(Signatures::methods),
            Stream.of(type.getMethods())
                .filter(m -> m.getDeclaringClass().getName().startsWith("dev.kindsmith.")))
        .flatMap(Function.identity());
  }

  private static Stream<Class<?>> hiddenParents(Class<?> type) {
    return Stream.concat(
            Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
        .filter(parent -> !isVisible(parent) || isInternal(parent.getName()));
  }

  private static boolean isVisibleIn(Class<?> type, Member member) {
    int modifiers = member.getModifiers();
    boolean extensible = !Modifier.isFinal(type.getModifiers());
    return !member.isSynthetic()
        && (Modifier.isPublic(modifiers) || (Modifier.isProtected(modifiers) && extensible));
  }

  private static String executable(Executable member) {
    String parameters =
        Stream.of(member.getAnnotatedParameterTypes())
            .map(Signatures::use)
            .collect(Collectors.joining(", "));
    StringBuilder line =
        new StringBuilder(member instanceof Method ? member.getName() : "new")
            .append('(')
            .append(member.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters)
            .append("): ")
            .append(modifiers(member.getModifiers()))
            .append(variables(member.getTypeParameters()));
    if (member instanceof Method method) {
      line.append(use(method.getAnnotatedReturnType()));
      if (method.getDefaultValue() != null) {
        line.append(" default ")
            .append(Arrays.deepToString(new Object[] {method.getDefaultValue()}));
      }
    }
    for (Type thrown : member.getGenericExceptionTypes()) {
      line.append(" throws ").append(thrown.getTypeName());
    }
    return line.toString().strip();
  }

  private static String use(AnnotatedType type) {
    return type.getType().getTypeName() + (type.isAnnotationPresent(Nullable.class) ? "?" : "");
  }

  private static String variables(TypeVariable<?>[] variables) {
    StringJoiner text = new StringJoiner(", ", "<", "> ").setEmptyValue("");
    for (TypeVariable<?> variable : variables) {
      String bounds =
          Stream.of(variable.getBounds()).map(Type::getTypeName).collect(Collectors.joining(" & "));
      text.add(
          variable.getName() + (bounds.equals("java.lang.Object") ? "" : " extends " + bounds));
    }
    return text.toString();
  }

  private static String modifiers(int modifiers) {
    return Modifier.toString(modifiers & MODIFIERS) + " ";
  }
}
