package dev.kindsmith.processor.compiler;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.kindsmith.common.classfile.ClassFile;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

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
    if (environment.getClass().getName().startsWith("org.gradle.")) {
      Field wrapped = environment.getClass().getDeclaredField("delegate");
      wrapped.setAccessible(true);
      return javacFile(type, (ProcessingEnvironment) wrapped.get(environment));
    }
    TreePath source = Trees.instance(environment).getPath(type);
    return source == null
        ? type.getSimpleName() + ".java"
        : source.getCompilationUnit().getSourceFile().getName();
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
    return places.flatMap(place -> compilation.read(place, path).stream()).findFirst();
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
   * Where to put a message about an element. ecj gives no file or line to one on an enum constant,
   * so it goes on the enum. Records and packages fare no better, but nothing encloses them.
   */
  static Element placeForMessage(Element element) {
    return isEclipse(element) && element.getKind() == ElementKind.ENUM_CONSTANT
        ? Objects.requireNonNull(element.getEnclosingElement())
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
