package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.declare.markers.ForeignAnnotations;
import dev.kindsmith.processor.declare.markers.TypeMarkers;
import dev.kindsmith.processor.declare.markers.WireNames;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Nesting;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.EnumName;
import dev.kindsmith.processor.model.Origin;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads a Java enum that a field uses. */
final class EnumReader {
  private static final String JSON_VALUE = "com.fasterxml.jackson.annotation.JsonValue";
  private static final String SAVED = "META-INF/kindsmith/enums/%s.json";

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
      TypeElement type, Accessor accessor, String packageName, Compilation compilation)
      throws Refusal {
    String id = type.getQualifiedName().toString();
    if (!Nesting.of(type).isVisible(compilation.packageOf(type).equals(packageName))) {
      throw new Refusal(DeclareMessage.HIDDEN_ENUM.at(accessor.origin(), accessor.name(), id));
    }
    boolean isCompiling = compilation.isCompiling(type);
    Origin enumOrigin = isCompiling ? Origin.ofType(id) : accessor.origin();
    ForeignAnnotations foreign = new ForeignAnnotations(compilation);
    foreign.on(type, enumOrigin);
    Optional<Map<String, ?>> computed =
        jsonValueOf(type).map(member -> textsOf(type, member, compilation));
    Map<String, String> constantByText = new LinkedHashMap<>();
    for (Element member : CompilerQuirks.membersInOrder(type, compilation)) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        String name = member.getSimpleName().toString();
        Origin origin = isCompiling ? enumOrigin.member(name) : enumOrigin;
        Optional<String> written =
            WireNames.written(List.of(foreign.on(member, origin)), name, origin);
        Optional<String> given = computed.map(texts -> texts.get(name)).map(Object::toString);
        if (computed.isPresent() && given.isEmpty() && written.isEmpty()) {
          throw new Refusal(DeclareMessage.UNKNOWN_ENUM_TEXTS.at(enumOrigin, type.getSimpleName()));
        } else if (given.isPresent() && written.isPresent() && !given.equals(written)) {
          throw new Refusal(
              DeclareMessage.TWO_WIRE_NAMES.at(origin, name, given.get(), written.get()));
        }
        String text = written.or(() -> given).orElse(name);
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

  /** The method or field by which Jackson writes the enum, which an interface may declare. */
  private static Optional<Element> jsonValueOf(TypeElement type) {
    return TypeMarkers.lineage(type)
        .<Element>flatMap(each -> each.getEnclosedElements().stream())
        .filter(
            member ->
                AnnotationView.findQualified(member, JSON_VALUE)
                    .filter(use -> use.value("value", Boolean.class).orElse(true))
                    .isPresent())
        .reduce((inherited, own) -> own);
  }

  /**
   * What the member gives for each constant. Only the enum's source says that, so it is saved
   * beside the classes for the builds that see the enum as a class file.
   */
  private static Map<String, ?> textsOf(TypeElement type, Element member, Compilation compilation) {
    String path = SAVED.formatted(type.getQualifiedName());
    if (!compilation.isCompiling(type)) {
      return CompilerQuirks.readBesideClasses(path, type, compilation)
          .map(saved -> Trees.object(JsonText.read(new String(saved, StandardCharsets.UTF_8))))
          .orElse(Map.of());
    }
    Map<String, String> texts = CompilerQuirks.evaluateForConstants(type, member, compilation);
    compilation.writeResource(
        path, Origin.ofType(type.getQualifiedName().toString()), () -> JsonText.write(texts));
    return texts;
  }
}
