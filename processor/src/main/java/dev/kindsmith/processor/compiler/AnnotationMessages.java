package dev.kindsmith.processor.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Prints a message on an annotation, even one of several uses on an element. */
public final class AnnotationMessages {
  private AnnotationMessages() {}

  /**
   * javac's Messager cannot find a repeated annotation, and points at the element. Its trees can,
   * except where Gradle wraps the environment.
   */
  public static void print(
      ProcessingEnvironment environment,
      Diagnostic.Kind kind,
      String text,
      Element element,
      @Nullable AnnotationMirror annotation) {
    boolean printed =
        annotation != null
            && environment.getClass().getName().startsWith("com.sun.tools.javac.")
            && JavacTrees.printOnRepeated(environment, kind, text, element, annotation);
    if (!printed) {
      environment.getMessager().printMessage(kind, text, element, annotation);
    }
  }

  /** Apart, since another compiler may run without these classes. */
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
