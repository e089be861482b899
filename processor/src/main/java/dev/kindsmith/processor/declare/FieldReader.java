package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.markers.ForeignAnnotations;
import dev.kindsmith.processor.declare.markers.MarkerMerger;
import dev.kindsmith.processor.declare.markers.WireNames;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.BeanNames;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.DeclareWarning;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Reads the methods of one declaration as fields. */
final class FieldReader {
  private final TypeElement declaration;
  private final FieldTypeReader types;
  private final Comments comments;
  private final Consumer<Problem> warnings;

  /** The fields that go by the name of their method in JSON. */
  private final List<Accessor> namedAsWritten = new ArrayList<>();

  FieldReader(
      TypeElement declaration,
      FieldTypeReader types,
      Comments comments,
      Consumer<Problem> warnings) {
    this.declaration = declaration;
    this.types = types;
    this.comments = comments;
    this.warnings = warnings;
  }

  FieldSchema read(Accessor accessor) throws Refusal {
    for (ExecutableElement method : accessor.methods()) {
      for (Problem warning : ForeignAnnotations.on(method, accessor.origin())) {
        if (!Compilation.isSuppressed(warning.tag(), method)) {
          warnings.accept(warning);
        }
      }
    }
    checkForm(accessor);
    ValueType type = MarkerMerger.mark(types.read(accessor), accessor, warnings);
    Optional<String> wireName = WireNames.written(accessor.methods(), accessor.origin(), warnings);
    boolean asksForBeanNames =
        BeanNames.areAskedFor(declaration) || BeanNames.areAskedFor(accessor.owner());
    if (wireName.isEmpty() && !asksForBeanNames) {
      namedAsWritten.add(accessor);
    }
    Optional<String> property = asksForBeanNames ? BeanNames.property(accessor) : Optional.empty();
    String javaName = property.map(BeanNames::accessorFor).orElse(accessor.name());
    return new FieldSchema(
        wireName.or(() -> property).orElse(accessor.name()),
        javaName,
        type.with(comments.ofField(accessor, javaName)));
  }

  /** Warns once if the fields that were read look like getters. */
  void warnOfGetters(Origin origin) {
    String tag = "Kindsmith" + DeclareWarning.GETTER.tag();
    namedAsWritten.removeIf(accessor -> Compilation.isSuppressed(tag, accessor.method()));
    BeanNames.firstGetter(namedAsWritten)
        .map(
            getter ->
                DeclareWarning.GETTER.at(
                    getter.owner().equals(declaration) ? getter.origin() : origin,
                    getter.name(),
                    BeanNames.property(getter).orElseThrow()))
        .ifPresent(warnings);
  }

  private static void checkForm(Accessor accessor) throws Refusal {
    ExecutableElement method = accessor.method();
    Message fault = null;
    if (method.isDefault()) {
      fault = DeclareMessage.DEFAULT_METHOD;
    } else if (!method.getParameters().isEmpty()) {
      fault = DeclareMessage.PARAMETERS;
    } else if (!method.getTypeParameters().isEmpty()) {
      fault = DeclareMessage.GENERIC_METHOD;
    } else if (method.getReturnType().getKind() == TypeKind.VOID) {
      fault = DeclareMessage.VOID;
    } else if (FieldTypeReader.hasNullable(method.getAnnotationMirrors())) {
      fault = DeclareMessage.NULLABLE;
    } else if (accessor.methods().stream().anyMatch(AnnotationView::hasUnresolvedValue)) {
      throw Refusal.unresolvedValue(accessor.origin(), accessor.name() + "()");
    }
    if (fault != null) {
      throw new Refusal(fault.at(accessor.origin(), accessor.name()));
    }
  }
}
