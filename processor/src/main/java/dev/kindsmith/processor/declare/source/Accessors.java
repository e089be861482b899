package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.RuntimeNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Collects an interface's methods: inherited ones first, in source order. */
public final class Accessors {
  /**
   * One method, with its return type and the place to report on.
   *
   * @param methods each time that it is written: in parents first, and last the one that counts.
   *     Empty for a parent's type argument, which is read as if it were a field
   */
  public record Accessor(List<ExecutableElement> methods, ScopedType type, Origin origin) {
    public ExecutableElement method() {
      return methods.get(methods.size() - 1);
    }

    public String name() {
      return methods.isEmpty() ? type.display() : method().getSimpleName().toString();
    }

    public TypeElement owner() {
      return (TypeElement) Objects.requireNonNull(method().getEnclosingElement());
    }

    /** Whether the method has one of our annotations, wherever it is written. */
    public boolean has(String annotation) {
      return methods.stream().anyMatch(method -> AnnotationView.has(method, annotation));
    }
  }

  private final Compilation compilation;
  private final Origin root;
  private final Set<String> visited = new HashSet<>();
  private final Map<String, Accessor> bySignature = new LinkedHashMap<>();
  private final List<ScopedType> ancestors = new ArrayList<>();

  private Accessors(Compilation compilation, Origin root) {
    this.compilation = compilation;
    this.root = root;
  }

  public static Accessors of(TypeElement type, Compilation compilation) throws Refusal {
    Accessors accessors =
        new Accessors(compilation, Origin.ofType(type.getQualifiedName().toString()));
    accessors.collect(type, Map.of());
    return accessors;
  }

  public Collection<Accessor> all() {
    return bySignature.values();
  }

  /** This interface's form of a method that one of its ancestors has. */
  public Accessor overriding(Accessor inherited) {
    return Objects.requireNonNull(bySignature.get(signature(inherited.method())));
  }

  /** Each interface that this one extends, directly or not. A parent comes before its child. */
  public List<ScopedType> ancestors() {
    return ancestors;
  }

  private void collect(TypeElement type, Map<String, ScopedType> variables) throws Refusal {
    String name = type.getQualifiedName().toString();
    // Its methods are supplied by @K8sResource, and none of them declares a field.
    if (name.equals(RuntimeNames.K8S_OBJECT)) {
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
        Accessor earlier = bySignature.get(signature(method));
        List<ExecutableElement> methods =
            new ArrayList<>(earlier == null ? List.of() : earlier.methods());
        methods.add(method);
        // An override keeps the place of the method that it overrides.
        bySignature.put(
            signature(method),
            new Accessor(methods, scope.sibling(method.getReturnType()), origin));
      }
    }
  }

  private void inherit(TypeElement child, ScopedType parent) throws Refusal {
    if (parent.kind() != TypeKind.DECLARED) {
      throw new Refusal(
          DeclareMessage.UNRESOLVED.at(root, child.getSimpleName(), parent.display()));
    }
    TypeElement type = parent.element();
    List<ScopedType> arguments = parent.arguments();
    if (arguments.size() != type.getTypeParameters().size()) {
      throw new Refusal(
          DeclareMessage.RAW_TYPE.at(
              root, child.getSimpleName(), parent.display(), parent.display() + "<String>"));
    }
    if (visited.add(parent.qualifiedName())) {
      Map<String, ScopedType> variables = new HashMap<>();
      for (int i = 0; i < arguments.size(); i++) {
        variables.put(type.getTypeParameters().get(i).getSimpleName().toString(), arguments.get(i));
      }
      collect(type, variables);
      ancestors.add(parent);
    }
  }

  private static String signature(ExecutableElement method) {
    return method.getSimpleName() + "/" + method.getParameters().size();
  }
}
