package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.CompilerQuirks;
import dev.kindsmith.processor.declare.markers.Marks;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.JavadocText;
import dev.kindsmith.processor.declare.source.MarkdownComment;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.model.Origin;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Finds the description and deprecation of a declaration or a field.
 *
 * <p>An incremental build shows an unchanged super-interface as a class file, which has no
 * comments. If that is a declaration, its stored model has them. Otherwise they are saved beside
 * the classes, in a file that Gradle keeps for as long as the interface's source is unchanged.
 */
final class Comments {
  private static final String SAVED = "META-INF/kindsmith/javadoc/%s.txt";

  private final Compilation compilation;
  private final Catalog catalog;
  private final TypeElement declaration;

  Comments(TypeElement declaration, Compilation compilation, Catalog catalog) {
    this.declaration = declaration;
    this.compilation = compilation;
    this.catalog = catalog;
  }

  Facets ofType(Marks marks) {
    return described(marks).with(facets(declaration, written(declaration)));
  }

  /** An override with no description keeps the one that it inherits. */
  Facets ofField(Accessor accessor, List<Marks> sites, String javaName) {
    Facets docs = Facets.NONE;
    for (int i = 0; i < sites.size(); i++) {
      Facets inherited = Facets.NONE.with(Facet.DESCRIPTION, docs.all(Facet.DESCRIPTION));
      docs =
          inherited
              .with(described(sites.get(i)))
              .with(ofMethod(accessor.sites().get(i).method(), javaName));
    }
    return docs;
  }

  /** Jackson has annotations for a description, which fabric8's generator reads. */
  private static Facets described(Marks marks) {
    return Facets.NONE.with(
        Facet.DESCRIPTION,
        marks.all("Description").stream()
            .map(use -> use.string("value"))
            .filter(text -> !text.isBlank())
            .toList());
  }

  private Facets ofMethod(ExecutableElement method, String javaName) {
    TypeElement owner = (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
    if (owner.getKind() == ElementKind.RECORD) {
      return facets(
          method,
          written(owner)
              .flatMap(text -> JavadocText.ofComponent(text, method.getSimpleName().toString())));
    }
    Optional<String> comment = written(method);
    if (compilation.isCompiling(owner)) {
      if (comment.isPresent() && !owner.equals(declaration) && !Parts.isAnnotated(owner)) {
        compilation.writeResource(
            path(owner), Origin.ofType(owner.getQualifiedName().toString()), () -> toSave(owner));
      }
    } else if (comment.isEmpty()) {
      return Parts.isAnnotated(owner)
          ? stored(owner, method, javaName).orElseGet(() -> facets(method, comment))
          : facets(method, saved(owner, method));
    }
    return facets(method, comment);
  }

  private Facets facets(Element element, Optional<String> comment) {
    AnnotationView deprecated =
        AnnotationView.findQualified(element, Deprecated.class.getName()).orElse(null);
    Facets facets =
        JavadocText.facets(
            comment.orElse(null),
            deprecated != null || compilation.elements().isDeprecated(element));
    if (deprecated != null && !deprecated.string("since").isEmpty()) {
      facets = facets.with(Facet.DEPRECATED_SINCE, deprecated.string("since"));
    }
    return deprecated != null && deprecated.value("forRemoval", Boolean.class).orElse(false)
        ? facets.with(Facet.FOR_REMOVAL)
        : facets;
  }

  private Optional<String> written(Element element) {
    Elements elements = compilation.elements();
    return CompilerQuirks.docComment(element, elements)
        .map(
            text ->
                CompilerQuirks.isMarkdown(element, elements)
                    ? MarkdownComment.toJavadoc(text)
                    : text);
  }

  private Optional<Facets> stored(TypeElement owner, ExecutableElement method, String javaName) {
    return catalog.find(owner.getQualifiedName().toString()).stream()
        .flatMap(model -> model.schema().fields().stream())
        .filter(
            field ->
                method.getSimpleName().contentEquals(field.javaName())
                    || javaName.equals(field.javaName()))
        .findFirst()
        .map(
            field -> {
              Facets docs = Facets.NONE;
              for (Facet facet :
                  List.of(
                      Facet.DESCRIPTION,
                      Facet.DEPRECATED,
                      Facet.DEPRECATED_SINCE,
                      Facet.FOR_REMOVAL)) {
                String text = field.type().facets().get(facet);
                docs = text == null ? docs : docs.with(facet, text);
              }
              return docs;
            });
  }

  /** Each method's name on a line, followed by its comment's lines, each after one space. */
  private String toSave(TypeElement owner) {
    StringBuilder text = new StringBuilder();
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      if (method.getParameters().isEmpty()) {
        text.append(method.getSimpleName())
            .append('\n')
            .append(written(method).orElse("").indent(1));
      }
    }
    return text.toString();
  }

  private Optional<String> saved(TypeElement owner, ExecutableElement method) {
    return CompilerQuirks.readBesideClasses(path(owner), owner, compilation)
        .map(
            bytes ->
                new String(bytes, StandardCharsets.UTF_8)
                    .lines()
                    .dropWhile(line -> !method.getSimpleName().contentEquals(line))
                    .skip(1)
                    .takeWhile(line -> line.startsWith(" "))
                    .map(line -> line.substring(1))
                    .collect(Collectors.joining("\n")));
  }

  private static String path(TypeElement owner) {
    return SAVED.formatted(owner.getQualifiedName());
  }
}
