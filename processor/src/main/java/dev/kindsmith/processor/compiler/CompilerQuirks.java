package dev.kindsmith.processor.compiler;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Where javac and Eclipse's compiler differ from each other or from their specification. */
public final class CompilerQuirks {
  private CompilerQuirks() {}

  /** An interface's own methods, in the order of its source. */
  public static List<ExecutableElement> methodsInOrder(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements());
  }

  /** Both compilers stand a string in for an annotation value that they cannot resolve. */
  static boolean isErrorValue(Object value) {
    return value.equals("<error>")
        || (value instanceof TypeMirror type && type.getKind() == TypeKind.ERROR);
  }
}
