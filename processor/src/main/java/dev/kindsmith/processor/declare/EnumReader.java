package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.declare.markers.ForeignAnnotations;
import dev.kindsmith.processor.declare.markers.WireNames;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.DeclareWarning;
import dev.kindsmith.processor.declare.source.Nesting;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads a Java enum that a field uses. */
final class EnumReader {
  private EnumReader() {}

  static EnumName nameOf(TypeElement type, Compilation compilation) {
    Nesting nesting = Nesting.of(type);
    return new EnumName(
        compilation.packageOf(type),
        nesting.simpleNames(),
        nesting.isVisible(/* samePackage= */ false));
  }

  /** The enum's type, as classes generated in the package will use it. */
  static ValueType read(
      TypeElement type,
      Accessor accessor,
      String packageName,
      Compilation compilation,
      Consumer<Problem> warnings)
      throws Refusal {
    String id = type.getQualifiedName().toString();
    if (!Nesting.of(type).isVisible(compilation.packageOf(type).equals(packageName))) {
      throw new Refusal(DeclareMessage.HIDDEN_ENUM.at(accessor.origin(), accessor.name(), id));
    }
    // An enum in an interface looks public. In the unnamed package no caller is elsewhere.
    if (type.getModifiers().contains(Modifier.PUBLIC)
        && !nameOf(type, compilation).isPublic()
        && !packageName.isEmpty()
        && compilation.isCompiling(type)) {
      warnings.accept(
          DeclareWarning.UNNAMEABLE_ENUM.at(
              Origin.ofType(id), String.join(".", Nesting.of(type).simpleNames())));
    }
    Origin enumOrigin = compilation.isCompiling(type) ? Origin.ofType(id) : accessor.origin();
    ForeignAnnotations.on(type, enumOrigin).forEach(warnings);
    Map<String, String> constantByText = new LinkedHashMap<>();
    for (Element member : CompilerQuirks.membersInOrder(type, compilation)) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        String name = member.getSimpleName().toString();
        Origin origin =
            compilation.isCompiling(type) ? Origin.ofType(id).member(name) : accessor.origin();
        if (AnnotationView.hasUnresolvedValue(member)) {
          throw Refusal.unresolvedValue(origin, name);
        }
        ForeignAnnotations.on(member, origin).forEach(warnings);
        String text = WireNames.written(List.of(member), origin, warnings).orElse(name);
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
