package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.model.Origin;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Collects the methods that are a declaration's fields: inherited ones first, in source order. */
final class Accessors {
  /** One method, with its return type and the place to report on. */
  record Accessor(ExecutableElement method, ScopedType type, Origin origin) {
    String name() {
      return method.getSimpleName().toString();
    }
  }

  private final Compilation compilation;
  private final Origin root;
  private final Set<String> visited = new HashSet<>();
  private final Map<String, Accessor> bySignature = new LinkedHashMap<>();

  private Accessors(Compilation compilation, Origin root) {
    this.compilation = compilation;
    this.root = root;
  }

  static List<Accessor> of(TypeElement declaration, Compilation compilation) throws Refusal {
    Accessors accessors =
        new Accessors(compilation, Origin.ofType(declaration.getQualifiedName().toString()));
    accessors.collect(declaration, Map.of());
    return List.copyOf(accessors.bySignature.values());
  }

  private void collect(TypeElement type, Map<String, ScopedType> variables) throws Refusal {
    String name = type.getQualifiedName().toString();
    if (!visited.add(name)) {
      return;
    }
    ScopedType scope = new ScopedType(type.asType(), variables, compilation.packageOf(type));
    for (TypeMirror parent : type.getInterfaces()) {
      inherit(type, scope.sibling(parent));
    }
    for (ExecutableElement method :
        ElementFilter.methodsIn(CompilerQuirks.membersInOrder(type, compilation))) {
      Set<Modifier> modifiers = method.getModifiers();
      if (!modifiers.contains(Modifier.STATIC) && !modifiers.contains(Modifier.PRIVATE)) {
        String member = method.getSimpleName().toString();
        Origin origin = compilation.isCompiling(type) ? Origin.ofType(name).member(member) : root;
        // An override keeps the place of the method that it overrides.
        bySignature.put(
            member + "/" + method.getParameters().size(),
            new Accessor(method, scope.sibling(method.getReturnType()), origin));
      }
    }
  }

  private void inherit(TypeElement child, ScopedType parent) throws Refusal {
    if (parent.kind() != TypeKind.DECLARED) {
      throw new Refusal(
          DeclareMessage.UNRESOLVED.at(root, child.getSimpleName(), parent.display()));
    }
    TypeElement type = (TypeElement) ((DeclaredType) parent.mirror()).asElement();
    List<ScopedType> arguments = parent.arguments();
    if (arguments.size() != type.getTypeParameters().size()) {
      throw new Refusal(
          DeclareMessage.RAW_TYPE.at(
              root, child.getSimpleName(), parent.display(), parent.display() + "<String>"));
    }
    Map<String, ScopedType> variables = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      variables.put(type.getTypeParameters().get(i).getSimpleName().toString(), arguments.get(i));
    }
    collect(type, variables);
  }
}
