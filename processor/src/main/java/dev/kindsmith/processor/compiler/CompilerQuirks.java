package dev.kindsmith.processor.compiler;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.kindsmith.common.classfile.ClassFile;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Where javac and Eclipse's compiler (ecj) differ from each other or from their specification. */
public final class CompilerQuirks {
  /** A backslash starts an escape only after an even number of others. */
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

  private CompilerQuirks() {}

  /**
   * A type's own members, in the order of its source. ecj sorts those of a class file by name,
   * which would swap a constructor's parameters, so the order is taken from the file itself.
   */
  public static List<? extends Element> membersInOrder(TypeElement type, Compilation compilation) {
    List<? extends Element> members = type.getEnclosedElements();
    if (!isEclipse(type) || compilation.isCompiling(type)) {
      return members;
    }
    List<String> order =
        readBesideClasses(classFile(type, compilation), type, compilation)
            .map(file -> ClassFile.members(file).stream().map(ClassFile.Member::name).toList())
            .orElse(List.of());
    return members.stream()
        .sorted(Comparator.comparingInt(member -> order.indexOf(member.getSimpleName().toString())))
        .toList();
  }

  /** For {@code List<Later>} javac calls only the argument an error, and ecj the list as well. */
  public static TypeKind kindOf(TypeMirror type) {
    return type.getKind() == TypeKind.ERROR
            && type instanceof DeclaredType declared
            && !declared.getTypeArguments().isEmpty()
        ? declared.asElement().asType().getKind()
        : type.getKind();
  }

  /**
   * Whether Eclipse may yet process a declaration that is not in this compilation. It builds a
   * project in waves, each with the files that the one before affected, and keeps the class files
   * of those with errors. Two declarations that use each other would each wait for the other.
   */
  public static boolean mayBeProcessedLater(TypeElement type, Compilation compilation) {
    return isEclipse(type)
        && compilation
            .read(StandardLocation.CLASS_OUTPUT, classFile(type, compilation))
            .isPresent();
  }

  /**
   * Whether the type is a second top-level one in another's source file. No annotation silences
   * {@code -Xlint:all} when a class elsewhere implements one, and Java 17 has no standard way to
   * ask.
   */
  public static boolean isAuxiliary(TypeElement type, Compilation compilation) {
    if (type.getNestingKind().isNested()
        || type.getModifiers().contains(Modifier.PUBLIC)
        || !compilation.isCompiling(type)) {
      return false;
    }
    try {
      Object file =
          isEclipse(type)
              ? type.getClass().getMethod("getFileName").invoke(type)
              : javacFile(type, compilation.environment());
      return !("/" + file).replace('\\', '/').endsWith("/" + type.getSimpleName() + ".java");
    } catch (ReflectiveOperationException | IllegalArgumentException unknownBuildTool) {
      return false;
    }
  }

  private static String javacFile(TypeElement type, ProcessingEnvironment environment)
      throws ReflectiveOperationException {
    TreePath source = trees(environment).getPath(type);
    return source == null
        ? type.getSimpleName() + ".java"
        : source.getCompilationUnit().getSourceFile().getName();
  }

  /**
   * Gradle and IntelliJ IDEA wrap javac's environment, and javac gives its trees only for its own.
   */
  private static Trees trees(ProcessingEnvironment environment)
      throws ReflectiveOperationException {
    if (environment.getClass().getName().startsWith("org.gradle.")) {
      Field wrapped = environment.getClass().getDeclaredField("delegate");
      wrapped.setAccessible(true);
      return trees((ProcessingEnvironment) wrapped.get(environment));
    } else if (Proxy.isProxyClass(environment.getClass())) {
      return Trees.instance(
          (ProcessingEnvironment)
              Class.forName(
                      "org.jetbrains.jps.javac.APIWrappers",
                      true,
                      environment.getClass().getClassLoader())
                  .getMethod("unwrap", Class.class, Object.class)
                  .invoke(null, ProcessingEnvironment.class, environment));
    }
    return Trees.instance(environment);
  }

  /**
   * Whether a record's constructor or method is in its source, and not one that it gets for free.
   */
  public static boolean isWritten(ExecutableElement member, Compilation compilation) {
    try {
      return isEclipse(member)
          ? !member
              .getClass()
              .getField("_binding")
              .get(member)
              .getClass()
              .getSimpleName()
              .startsWith("Synthetic")
          : compilation.elements().getOrigin(member) == Elements.Origin.EXPLICIT
              && trees(compilation.environment()).getTree(member) != null;
    } catch (ReflectiveOperationException | IllegalArgumentException unknownBuildTool) {
      return false;
    }
  }

  /**
   * The texts that an enum's method or field gives for each constant, by the constant's name; none
   * unless its source makes them plain. Where there are no trees, as in ecj, the JDK parses the
   * file.
   */
  public static Map<String, String> evaluateForConstants(
      TypeElement type, Element member, Compilation compilation) {
    try {
      if (!isEclipse(type)) {
        return EnumSource.evaluate(trees(compilation.environment()).getTree(type), type, member);
      }
      return ToolProvider.getSystemJavaCompiler() == null
          ? Map.of()
          : EnumSource.evaluateInFile(
              Path.of(type.getClass().getMethod("getFileName").invoke(type).toString()),
              type,
              member);
    } catch (ReflectiveOperationException
        | IllegalArgumentException
        | IOException unknownBuildTool) {
      return Map.of();
    }
  }

  /**
   * The type annotations on the return types of a compiled interface, by the method's name and then
   * by {@linkplain ClassFile.Member#onReturnType path}. javac before 22 shows a processor none of
   * them, so a field that is {@code @Nullable} would be required in an incremental build.
   */
  public static Map<String, Map<String, List<AnnotationView>>> hiddenTypeAnnotations(
      TypeElement type, Compilation compilation) {
    Map<String, Map<String, List<AnnotationView>>> found = new HashMap<>();
    if (!compilation.isCompiling(type)) {
      for (ClassFile.Member member :
          readBesideClasses(classFile(type, compilation), type, compilation)
              .map(ClassFile::members)
              .orElse(List.of())) {
        member
            .onReturnType()
            .forEach(
                (path, annotations) ->
                    found
                        .computeIfAbsent(member.name(), unused -> new HashMap<>())
                        .put(
                            path,
                            annotations.stream()
                                .flatMap(each -> AnnotationView.of(each).uses().stream())
                                .toList()));
      }
    }
    return found;
  }

  /** A file in the folder or jar that holds a compiled type, if the compiler will show it. */
  public static Optional<byte[]> readBesideClasses(
      String path, TypeElement type, Compilation compilation) {
    // Maven and Gradle put the output folder on javac's class path. The IDE shows only that folder.
    Stream<StandardLocation> places =
        isEclipse(type)
            ? Stream.of(
                StandardLocation.CLASS_OUTPUT,
                StandardLocation.CLASS_PATH,
                StandardLocation.MODULE_PATH)
            : Stream.of(StandardLocation.CLASS_PATH);
    ModuleElement module = compilation.elements().getModuleOf(type);
    return places
        .flatMap(place -> compilation.read(place, path).stream())
        .findFirst()
        .or(
            () ->
                module == null
                        || module.isUnnamed()
                        || module.getQualifiedName().toString().matches("(java|jdk)\\..*")
                    ? Optional.empty()
                    : compilation.readInModule(module, path));
  }

  /**
   * An element's comment, the same in every compiler. They differ in how much indentation they
   * keep, and ecj leaves in carriage returns, Unicode escapes and extra closing stars.
   */
  public static Optional<String> docComment(Element element, Elements elements) {
    String comment = elements.getDocComment(element);
    if (comment == null) {
      return Optional.empty();
    } else if (isEclipse(element)) {
      comment = UNICODE_ESCAPE.matcher(comment).replaceAll(CompilerQuirks::unescape);
      comment = isMarkdown(element, elements) ? comment : comment.replaceFirst("\\*+\\z", "");
    }
    // The first line may follow the opening marks, so its indentation says nothing.
    String[] firstAndRest = (comment.stripTrailing() + "\n").split("\r\n?|\n", 2);
    return Optional.of(
        (firstAndRest[0].strip() + "\n" + firstAndRest[1].stripTrailing().stripIndent()).strip());
  }

  /** Whether the comment is written with {@code ///}, which compilers read from Java 23 on. */
  public static boolean isMarkdown(Element element, Elements elements) {
    try {
      Method kind = Elements.class.getMethod("getDocCommentKind", Element.class);
      return String.valueOf(kind.invoke(elements, element)).equals("END_OF_LINE");
    } catch (ReflectiveOperationException beforeJava23) {
      return false;
    }
  }

  /**
   * Where to put a message about an element. ecj gives no file or line to one on an enum's
   * constant, a record or its component, so that goes on the nearest type around it that has them,
   * if any.
   */
  static Element placeForMessage(Element element) {
    boolean hasNoPosition =
        isEclipse(element)
            && (element.getKind() == ElementKind.RECORD || element.getKind().isField());
    return hasNoPosition && element.getEnclosingElement() instanceof TypeElement outer
        ? placeForMessage(outer)
        : element;
  }

  /** Both compilers stand a string in for an annotation value that they cannot resolve. */
  static boolean isErrorValue(Object value) {
    return value.equals("<error>")
        || (value instanceof TypeMirror type && type.getKind() == TypeKind.ERROR);
  }

  /** Asks an element, because build tools wrap the processing environment. */
  private static boolean isEclipse(Element element) {
    return element.getClass().getName().startsWith("org.eclipse.");
  }

  private static String unescape(MatchResult escape) {
    String digits = escape.group(1);
    return Matcher.quoteReplacement(
        digits == null ? escape.group() : Character.toString(Integer.parseInt(digits, 16)));
  }

  private static String classFile(TypeElement type, Compilation compilation) {
    return compilation.elements().getBinaryName(type).toString().replace('.', '/') + ".class";
  }
}
