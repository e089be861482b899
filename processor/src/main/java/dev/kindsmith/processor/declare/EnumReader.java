package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.declare.Accessors.Accessor;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.Origin;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads a Java enum that a field uses. */
final class EnumReader {
  private EnumReader() {}

  static EnumName nameOf(TypeElement type, Compilation compilation) {
    Deque<String> names = new ArrayDeque<>();
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      names.addFirst(each.getSimpleName().toString());
    }
    return new EnumName(compilation.packageOf(type), List.copyOf(names));
  }

  /** The enum's type, as classes generated in the package will use it. */
  static ValueType read(
      TypeElement type, Accessor accessor, String packageName, Compilation compilation)
      throws Refusal {
    String id = type.getQualifiedName().toString();
    boolean samePackage = compilation.packageOf(type).equals(packageName);
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      Set<Modifier> modifiers = each.getModifiers();
      if (samePackage
          ? modifiers.contains(Modifier.PRIVATE)
          : !modifiers.contains(Modifier.PUBLIC)) {
        throw new Refusal(DeclareMessage.HIDDEN_ENUM.at(accessor.origin(), accessor.name(), id));
      }
    }
    Map<String, String> constantByText = new LinkedHashMap<>();
    for (Element member : CompilerQuirks.membersInOrder(type, compilation)) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        String name = member.getSimpleName().toString();
        Origin origin =
            compilation.isCompiling(type) ? Origin.ofType(id).member(name) : accessor.origin();
        if (AnnotationView.hasUnresolvedValue(member)) {
          throw new Refusal(DeclareMessage.UNRESOLVED.at(origin, name, "a value in an annotation"));
        }
        String text = AnnotationView.find(member, "Wire").map(a -> a.string("value")).orElse(name);
        String earlier = constantByText.putIfAbsent(text, name);
        if (earlier != null) {
          throw new Refusal(DeclareMessage.DUPLICATE_ENUM_TEXT.at(origin, earlier, name, text));
        }
      }
    }
    Facets facets =
        Facets.NONE
            .with(Facet.ENUM, List.copyOf(constantByText.keySet()))
            .with(Facet.ENUM_CONSTANT, List.copyOf(constantByText.values()));
    return new ValueType(ValueKind.ENUM, null, id, facets);
  }
}
