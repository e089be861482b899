package dev.kindsmith.processor.compiler;

import com.squareup.javapoet.JavaFile;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.RuntimeNames;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** One run of the compiler: finds elements by name, writes files and collects problems. */
public final class Compilation {
  private final ProcessingEnvironment environment;
  private final Set<String> roots = new HashSet<>();
  private final Set<String> written = new HashSet<>();
  private final Set<Problem> problems = new LinkedHashSet<>();
  private @Nullable Boolean hasRuntime;

  public Compilation(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  public ProcessingEnvironment environment() {
    return environment;
  }

  public Elements elements() {
    return environment.getElementUtils();
  }

  /** Notes which types this round brings. */
  public Round startRound(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    boolean onlyOurFiles = true;
    for (Element root : round.getRootElements()) {
      String name = root instanceof TypeElement type ? type.getQualifiedName().toString() : "";
      roots.add(name);
      onlyOurFiles &= written.contains(name);
    }
    return new Round(annotations, round, onlyOurFiles);
  }

  /** The class or interface with this qualified name, if the compiler can see one. */
  public Optional<TypeElement> findType(String qualifiedName) {
    return Optional.ofNullable(elements().getTypeElement(qualifiedName))
        .filter(type -> type.asType().getKind() != TypeKind.ERROR);
  }

  /** Whether the type is being compiled now, so that a message on it has a position. */
  public boolean isCompiling(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? isCompiling(outer)
        : roots.contains(type.getQualifiedName().toString());
  }

  /** The qualified name of the element's package. */
  public String packageOf(Element element) {
    return elements().getPackageOf(element).getQualifiedName().toString();
  }

  /** Whether generated code can compile here. If not, the first call reports why. */
  public boolean hasRuntime(Origin origin) {
    if (hasRuntime == null) {
      int level = findType(RuntimeNames.MODEL_ANNOTATION).map(Compilation::runtimeLevel).orElse(-1);
      hasRuntime = level >= RuntimeNames.LEVEL;
      if (!hasRuntime) {
        report((level < 0 ? CompilerMessage.NO_RUNTIME : CompilerMessage.OLD_RUNTIME).at(origin));
      }
    }
    return hasRuntime;
  }

  /** Writes a source file that comes from one element, as incremental builds require. */
  public void write(JavaFile file, Origin origin) {
    String name = (file.packageName.isEmpty() ? "" : file.packageName + ".") + file.typeSpec.name;
    try {
      JavaFileObject target = environment.getFiler().createSourceFile(name, element(origin));
      try (Writer out = target.openWriter()) {
        out.write(toAscii(file.toString()));
      }
      written.add(name);
    } catch (IOException e) {
      report(CompilerMessage.CANNOT_WRITE.at(origin, name, e.getMessage()));
    }
  }

  /**
   * Keeps a problem for the last round. An earlier error would stop javac from reading the classes
   * that did generate, and bury the real fault under "cannot find symbol".
   */
  public void report(Problem problem) {
    problems.add(problem);
  }

  /** Keeps problems for the last round. */
  public void report(Collection<Problem> more) {
    problems.addAll(more);
  }

  /** Hands the problems to the compiler. */
  public void printProblems() {
    for (Problem problem : problems) {
      environment
          .getMessager()
          .printMessage(Diagnostic.Kind.ERROR, problem.text(), element(problem.origin()));
    }
    problems.clear();
  }

  /** This round's element for a place. */
  public Element element(Origin origin) {
    Element owner =
        origin.isPackage()
            ? elements().getPackageElement(origin.owner())
            : elements().getTypeElement(origin.owner());
    if (origin.member().isEmpty()) {
      return owner;
    }
    // Of two overloads, the one with parameters is the one at fault.
    return owner.getEnclosedElements().stream()
        .filter(member -> member.getSimpleName().contentEquals(origin.member()))
        .map(Element.class::cast)
        .max(
            Comparator.comparingInt(
                member ->
                    member instanceof ExecutableElement method
                        ? method.getParameters().size()
                        : -1))
        .orElse(owner);
  }

  private static int runtimeLevel(TypeElement modelAnnotation) {
    for (VariableElement field : ElementFilter.fieldsIn(modelAnnotation.getEnclosedElements())) {
      if (field.getSimpleName().contentEquals("RUNTIME_LEVEL")
          && field.getConstantValue() instanceof Integer level) {
        return level;
      }
    }
    return 0;
  }

  /** The file then means the same whatever encoding the build uses. */
  private static String toAscii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    int copied = 0;
    for (int i = 0; i < source.length(); i++) {
      if (source.charAt(i) > '~') {
        ascii.append(source, copied, i).append(String.format("\\u%04x", (int) source.charAt(i)));
        copied = i + 1;
      }
    }
    return copied == 0 ? source : ascii.append(source, copied, source.length()).toString();
  }
}
