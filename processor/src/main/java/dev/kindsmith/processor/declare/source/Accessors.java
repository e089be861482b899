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
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Collects an interface's methods, inherited ones first, or a record's components, in source order.
 */
public final class Accessors {
  /**
   * One method, with its return type and the place to report on.
   *
   * @param sites each time that it is written: in parents first, and last the one that counts.
   *     Empty for a parent's type argument or a union's subtype, which is read as if it were a
   *     field
   */
  public record Accessor(List<FieldSite> sites, ScopedType type, Origin origin) {
    public ExecutableElement method() {
      return last().method();
    }

    /** The form that counts. */
    public FieldSite last() {
      return sites.get(sites.size() - 1);
    }

    public String name() {
      return sites.isEmpty() ? type.display() : method().getSimpleName().toString();
    }

    public TypeElement owner() {
      return last().owner();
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
    List<? extends Element> members = CompilerQuirks.membersInOrder(type, compilation);
    if (type.getKind() == ElementKind.RECORD) {
      collectComponents(type, members, scope);
      return;
    }
    Map<String, Map<String, List<AnnotationView>>> hidden =
        CompilerQuirks.hiddenTypeAnnotations(type, compilation);
    for (ExecutableElement method : ElementFilter.methodsIn(members)) {
      if (isInherited(method)) {
        add(
            FieldSite.of(
                method,
                method.isDefault(),
                List.of(),
                scope,
                hidden.getOrDefault(method.getSimpleName().toString(), Map.of())),
            scope);
      }
    }
  }

  private void collectComponents(
      TypeElement record, List<? extends Element> members, ScopedType scope) throws Refusal {
    List<? extends Element> components =
        members.stream()
            .filter(member -> member.getKind() == ElementKind.RECORD_COMPONENT)
            .toList();
    Map<String, ExecutableElement> free = new HashMap<>();
    for (Element member : members) {
      if (member instanceof ExecutableElement code) {
        if (!compilation.isCompiling(record) || !CompilerQuirks.isWritten(code, compilation)) {
          free.put(signature(code), code);
        } else if (code.getKind() == ElementKind.METHOD && isInherited(code)) {
          add(FieldSite.of(code, true, List.of(), scope, Map.of()), scope);
        } else if (code.getKind() == ElementKind.CONSTRUCTOR
            && code.getParameters().size() == components.size()) {
          throw new Refusal(DeclareMessage.RECORD_CONSTRUCTOR.at(root, record.getSimpleName()));
        }
      }
    }
    for (Element component : components) {
      ExecutableElement accessor = free.get(component.getSimpleName() + "/0");
      if (accessor != null) {
        List<Element> others =
            members.stream()
                .filter(
                    member ->
                        !(member instanceof ExecutableElement || member instanceof TypeElement))
                .filter(member -> member.getSimpleName().equals(component.getSimpleName()))
                .map(Element.class::cast)
                .toList();
        add(FieldSite.of(accessor, false, others, scope, Map.of()), scope);
        // A record's order is that of its components, even of those that an interface asks for.
        bySignature.put(
            signature(accessor), Objects.requireNonNull(bySignature.remove(signature(accessor))));
      }
    }
  }

  private static boolean isInherited(ExecutableElement method) {
    return !method.getModifiers().contains(Modifier.STATIC)
        && !method.getModifiers().contains(Modifier.PRIVATE);
  }

  /** An override keeps the place of the method that it overrides. */
  private void add(FieldSite site, ScopedType scope) {
    ExecutableElement method = site.method();
    Origin origin =
        compilation.isCompiling(site.owner())
            ? Origin.ofType(site.owner().getQualifiedName().toString())
                .member(method.getSimpleName().toString())
            : root;
    Accessor earlier = bySignature.get(signature(method));
    List<FieldSite> sites = new ArrayList<>(earlier == null ? List.of() : earlier.sites());
    sites.add(site);
    bySignature.put(
        signature(method), new Accessor(sites, scope.sibling(method.getReturnType()), origin));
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
