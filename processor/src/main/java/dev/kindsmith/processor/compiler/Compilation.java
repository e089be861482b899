package dev.kindsmith.processor.compiler;

import com.squareup.javapoet.JavaFile;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.RuntimeNames;
import dev.kindsmith.processor.model.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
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
    for (TypeElement root : ElementFilter.typesIn(round.getRootElements())) {
      roots.add(root.getQualifiedName().toString());
    }
    return new Round(annotations, round);
  }

  /** The class or interface with this qualified name, if the compiler can see one. */
  public Optional<TypeElement> findType(String qualifiedName) {
    return Optional.ofNullable(elements().getTypeElement(qualifiedName))
        .filter(type -> type.asType().getKind() != TypeKind.ERROR);
  }

  /** As {@link #findType}, but much faster for a name that is absent: it tries only one module. */
  public Optional<TypeElement> findTypeBeside(Element neighbour, String qualifiedName) {
    ModuleElement module = elements().getModuleOf(neighbour);
    return module == null
        ? findType(qualifiedName)
        : Optional.ofNullable(elements().getTypeElement(module, qualifiedName))
            .filter(type -> type.asType().getKind() != TypeKind.ERROR);
  }

  /** Whether the type is being compiled now, so that a message on it has a position. */
  public boolean isCompiling(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? isCompiling(outer)
        : roots.contains(type.getQualifiedName().toString());
  }

  /** Whether the element is in a file that Kindsmith wrote in this compilation. */
  public boolean wrote(Element element) {
    Element outer = element.getEnclosingElement();
    return (element instanceof TypeElement type
            && written.contains(type.getQualifiedName().toString()))
        || (outer != null && wrote(outer));
  }

  /** The qualified name of the element's package. */
  public String packageOf(Element element) {
    return elements().getPackageOf(element).getQualifiedName().toString();
  }

  /** Whether generated code can compile here. If not, the first call reports why. */
  public boolean hasRuntime(Origin origin) {
    if (hasRuntime == null) {
      int level = findRuntime(origin).map(Compilation::runtimeLevel).orElse(-1);
      hasRuntime = level >= RuntimeNames.LEVEL;
      if (!hasRuntime) {
        report((level < 0 ? CompilerMessage.NO_RUNTIME : CompilerMessage.OLD_RUNTIME).at(origin));
      }
    }
    return hasRuntime;
  }

  /** Whether the compiler can see all of the classes. If it cannot, the problem is reported. */
  public boolean hasTypes(Collection<String> qualifiedNames, Problem otherwise) {
    boolean found = qualifiedNames.stream().allMatch(name -> findType(name).isPresent());
    if (!found) {
      report(otherwise);
    }
    return found;
  }

  /** Writes a source file that comes from one element, as incremental builds require. */
  public void write(JavaFile file, Origin origin) {
    String name = (file.packageName.isEmpty() ? "" : file.packageName + ".") + file.typeSpec.name;
    write(new SourceFile(name, file.toString()), origin);
  }

  /** As {@link #write(JavaFile, Origin)}. */
  public void write(SourceFile file, Origin origin) {
    String name = file.className();
    try {
      JavaFileObject target = environment.getFiler().createSourceFile(name, element(origin));
      try (Writer out = target.openWriter()) {
        out.write(toAscii(file.text()));
      }
      written.add(name);
    } catch (IOException e) {
      report(CompilerMessage.CANNOT_WRITE.at(origin, name, e.getMessage()));
    }
  }

  /**
   * Writes a text file beside the classes, unless this compilation already has. It comes from one
   * element, which keeps the processor isolating for Gradle.
   */
  public void writeResource(String path, Origin origin, Supplier<String> text) {
    if (!written.add(path)) {
      return;
    }
    Filer filer = environment.getFiler();
    try (OutputStream out =
        filer
            .createResource(StandardLocation.CLASS_OUTPUT, "", path, element(origin))
            .openOutputStream()) {
      out.write(text.get().getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      report(CompilerMessage.CANNOT_WRITE.at(origin, path, e.getMessage()));
    }
  }

  /** A file's content, unless it is absent or the compiler does not offer the location. */
  public Optional<byte[]> read(StandardLocation location, String path) {
    return read(location, "", path);
  }

  /** A file of a named module, which may be the one that is being compiled. */
  Optional<byte[]> readInModule(ModuleElement module, String path) {
    return read(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", path)
        .or(() -> read(StandardLocation.CLASS_OUTPUT, path));
  }

  private Optional<byte[]> read(StandardLocation location, String module, String path) {
    try (InputStream in =
        environment.getFiler().getResource(location, module, path).openInputStream()) {
      return Optional.of(in.readAllBytes());
    } catch (IOException | RuntimeException absent) {
      // Compilers refuse a location or a module that they lack with assorted unchecked exceptions.
      return Optional.empty();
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
    problems.forEach(new ProblemPrinter(this)::print);
    problems.clear();
  }

  /** Whether the element, or one that encloses it, has {@code @SuppressWarnings} with the tag. */
  public static boolean isSuppressed(String tag, Element element) {
    Element outer = element.getEnclosingElement();
    return AnnotationView.findQualified(element, SuppressWarnings.class.getName())
            .filter(names -> names.list("value", String.class).contains(tag))
            .isPresent()
        || (outer != null && isSuppressed(tag, outer));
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
    // Of two overloads, the one with parameters is the one at fault. A record's component has a
    // position only as a field.
    return owner.getEnclosedElements().stream()
        .filter(member -> member.getSimpleName().contentEquals(origin.member()))
        .map(Element.class::cast)
        .max(
            Comparator.comparingInt(
                member ->
                    member instanceof ExecutableElement method
                        ? 2 * method.getParameters().size()
                        : member.getKind() == ElementKind.FIELD
                                && owner.getKind() == ElementKind.RECORD
                            ? 1
                            : -1))
        .orElse(owner);
  }

  /** A named module must read the runtime; that some other module does is not enough. */
  private Optional<TypeElement> findRuntime(Origin origin) {
    ModuleElement module = elements().getModuleOf(element(origin));
    return module == null || module.isUnnamed()
        ? findType(RuntimeNames.MODEL_ANNOTATION)
        : Optional.ofNullable(elements().getTypeElement(module, RuntimeNames.MODEL_ANNOTATION));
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
