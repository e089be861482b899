package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.admit.OneOf;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns {@code @ExactlyOneOf}, {@code @AtMostOneOf} and {@code @AtLeastOneOf} into rules. */
public final class OneOfReader {
  private OneOfReader() {}

  /** The rules for what the declaration and the interfaces that it extends say. */
  public static List<String> rules(List<Marks> lineage, TypeSchema schema, Origin origin)
      throws Refusal {
    List<String> rules = new ArrayList<>();
    for (Marks marks : lineage) {
      for (OneOf.Bound bound : OneOf.Bound.values()) {
        String annotation =
            switch (bound) {
              case EXACTLY -> "ExactlyOneOf";
              case AT_MOST -> "AtMostOneOf";
              case AT_LEAST -> "AtLeastOneOf";
            };
        for (AnnotationView use : marks.all(annotation)) {
          OneOf oneOf = new OneOf(bound, use.list("value", String.class));
          String problem = problemWith(oneOf, schema);
          if (problem != null) {
            throw new Refusal(
                ConstraintMessage.ONE_OF.at(origin, annotation, marks.source(), problem));
          }
          rules.add(CelRule.of(oneOf.expression(), oneOf.message()).toJson());
        }
      }
    }
    return rules.stream().distinct().toList();
  }

  private static @Nullable String problemWith(OneOf oneOf, TypeSchema schema) {
    List<String> names = oneOf.names();
    if (names.size() < 2 || Set.copyOf(names).size() < names.size()) {
      return "name two or more fields, each once";
    }
    return names.stream()
        .map(name -> problemWith(name, schema))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static @Nullable String problemWith(String name, TypeSchema schema) {
    FieldSchema field = schema.field(name);
    String quoted = JsonText.write(name);
    if (field == null) {
      List<String> known = schema.fields().stream().map(FieldSchema::wireName).toList();
      String meant = schema.nearestField(name);
      return meant == null
          ? quoted + " is not among the wire names " + known
          : "write " + JsonText.write(meant) + " for " + quoted;
    } else if (field.has(Facet.REQUIRED)) {
      return quoted + " is required, so it is always set. Declare it Optional";
    } else if (field.has(Facet.DEFAULT)) {
      return quoted + " has a default, so a server always sets it. Remove its @Default";
    } else if (field.type().leaf().kind() == ValueKind.JSON) {
      return quoted + " holds a JsonValue, which a rule cannot see. Wrap it in a declared object";
    }
    return CelNames.escape(name) == null
        ? "a rule cannot name " + quoted + ". Give the field another wire name"
        : null;
  }
}
