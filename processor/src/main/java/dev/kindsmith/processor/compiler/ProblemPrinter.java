package dev.kindsmith.processor.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Prints each problem on its element, and one about a rule on that rule's annotation. */
record ProblemPrinter(Compilation compilation) {
  void print(Problem problem) {
    Origin origin = problem.origin();
    RuleAnnotations.Found place =
        origin.rule() == null
            ? new RuleAnnotations.Found(
                CompilerQuirks.placeForMessage(compilation.element(origin)), null)
            : RuleAnnotations.find(
                compilation,
                (TypeElement) compilation.element(Origin.ofType(origin.owner())),
                origin.member(),
                origin.rule());
    if (problem.isWarning() && Compilation.isSuppressed(problem.tag(), place.element())) {
      return;
    }
    ProcessingEnvironment environment = compilation.environment();
    Diagnostic.Kind kind = problem.isWarning() ? Diagnostic.Kind.WARNING : Diagnostic.Kind.ERROR;
    AnnotationMirror annotation = place.annotation();
    // javac's Messager cannot find a repeated annotation, and points at the element. Its trees can,
    // except where Gradle wraps the environment.
    boolean printed =
        annotation != null
            && environment.getClass().getName().startsWith("com.sun.tools.javac.")
            && JavacTrees.printOnRepeated(
                environment, kind, problem.text(), place.element(), annotation);
    if (!printed) {
      environment.getMessager().printMessage(kind, problem.text(), place.element(), annotation);
    }
  }

  /** A class of its own, so that a compiler other than javac never has to load javac's trees. */
  private static final class JavacTrees {
    static boolean printOnRepeated(
        ProcessingEnvironment environment,
        Diagnostic.Kind kind,
        String text,
        Element element,
        AnnotationMirror annotation) {
      String name = annotation.getAnnotationType().asElement().getSimpleName().toString();
      Trees trees = Trees.instance(environment);
      Tree tree = trees.getTree(element);
      List<? extends AnnotationTree> written =
          tree instanceof ClassTree type
              ? type.getModifiers().getAnnotations()
              : tree instanceof MethodTree method
                  ? method.getModifiers().getAnnotations()
                  : List.of();
      List<? extends AnnotationTree> uses =
          written.stream()
              .filter(use -> ("." + use.getAnnotationType()).endsWith("." + name))
              .toList();
      int index = indexInContainer(element, annotation);
      if (index < 0 || index >= uses.size()) {
        return false;
      }
      trees.printMessage(kind, text, uses.get(index), trees.getPath(element).getCompilationUnit());
      return true;
    }

    private static int indexInContainer(Element element, AnnotationMirror annotation) {
      String container = annotation.getAnnotationType() + ".List";
      return element.getAnnotationMirrors().stream()
          .filter(mirror -> mirror.getAnnotationType().toString().equals(container))
          .flatMap(mirror -> mirror.getElementValues().values().stream())
          .flatMap(uses -> ((List<?>) uses.getValue()).stream())
          .map(use -> ((AnnotationValue) use).getValue())
          .toList()
          .indexOf(annotation);
    }
  }
}
