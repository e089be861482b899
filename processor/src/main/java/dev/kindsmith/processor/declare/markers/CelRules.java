package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.RemovalGuard;
import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Origin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns {@code @Rule} and {@code @Immutable} into entries of {@code x-kubernetes-validations}. */
public final class CelRules {

  private CelRules() {}

  /** The rules among the annotations on a field, its items or a type. */
  static List<String> on(List<AnnotationView> annotations) {
    return Stream.concat(
            annotations.stream().filter(use -> use.is("Rule")).map(CelRules::of),
            annotations.stream()
                .filter(use -> use.is("Immutable"))
                .map(use -> CelRule.of(RemovalGuard.UNCHANGED, immutableMessage(use))))
        .map(CelRule::toJson)
        .toList();
  }

  private static CelRule of(AnnotationView rule) {
    return new CelRule(
        rule.string("value").strip(),
        rule.string("message").strip(),
        rule.string("messageExpression").strip(),
        rule.string("reason").strip(),
        rule.string("fieldPath").strip(),
        rule.value("optionalOldSelf", Boolean.class).orElse(false));
  }

  /**
   * The owner's facets, with a rule against removing the field if it is immutable. A rule on the
   * field itself runs only when both objects have it, so two updates would get round it.
   */
  public static Facets guardRemoval(
      Facets owner, List<Marks> sites, FieldSchema field, Origin origin) throws Refusal {
    Optional<String> message =
        sites.stream()
            .flatMap(site -> site.all("Immutable").stream())
            .map(CelRules::immutableMessage)
            .reduce((earlier, later) -> later);
    if (message.isEmpty() || field.has(Facet.REQUIRED)) {
      return owner;
    }
    String name = field.wireName();
    if (CelNames.escape(name) == null) {
      throw new Refusal(ConstraintMessage.UNNAMEABLE.at(origin, name));
    }
    List<String> path = List.of(name);
    CelRule guard = new RemovalGuard(List.of(path)).rule(path, message.get());
    return add(owner, List.of(guard.toJson()));
  }

  public static Facets add(Facets facets, List<String> rules) {
    return facets.with(
        Facet.RULE, Stream.concat(facets.all(Facet.RULE).stream(), rules.stream()).toList());
  }

  static String immutableMessage(AnnotationView immutable) {
    return immutable.value("message", String.class).orElse("is immutable").strip();
  }
}
