package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareWarning;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;

/**
 * Gathers a field's markers and constraints from each place where its method is written, so that
 * neither an override nor the order of {@code extends} loses one.
 */
public final class MarkerMerger {
  /** Facets that are said together, so that a later word on one replaces them all. */
  private record Setting(String label, List<Facet> facets) {
    Setting(String label, Facet... facets) {
      this(label, List.of(facets));
    }

    List<List<String>> in(Facets all) {
      return facets.stream().map(all::all).toList();
    }
  }

  private static final List<Setting> SETTINGS =
      List.of(
          new Setting("@Minimum", Facet.MINIMUM, Facet.EXCLUSIVE_MINIMUM),
          new Setting("@Maximum", Facet.MAXIMUM, Facet.EXCLUSIVE_MAXIMUM),
          new Setting("@MultipleOf", Facet.MULTIPLE_OF),
          new Setting("@Size(min)", Facet.MIN_SIZE),
          new Setting("@Size(max)", Facet.MAX_SIZE),
          new Setting("@Pattern", Facet.PATTERN),
          new Setting("@Format", Facet.FORMAT),
          new Setting("@Allowed", Facet.ENUM),
          new Setting("@Default", Facet.DEFAULT),
          new Setting(
              "@ListKeys, @ListSet or @Atomic",
              Facet.LIST_KEY,
              Facet.MERGE_KEY,
              Facet.MERGE,
              Facet.LIST_SET,
              Facet.ATOMIC));

  private final Accessor accessor;
  private final Consumer<Problem> warnings;

  /** The interface that last gave each setting, by its label and the depth of the items. */
  private final Map<String, Name> sources = new HashMap<>();

  private MarkerMerger(Accessor accessor, Consumer<Problem> warnings) {
    this.accessor = accessor;
    this.warnings = warnings;
  }

  /** The field's type with all that is said of it. Where two places differ, the later counts. */
  public static ValueType mark(ValueType bare, Accessor accessor, Consumer<Problem> warnings)
      throws Refusal {
    MarkerMerger merger = new MarkerMerger(accessor, warnings);
    ValueType merged = bare;
    for (ExecutableElement method : accessor.methods()) {
      ValueType marked =
          ConstraintReader.onField(accessor, method, bare).with(Markers.onField(method));
      Name source = Objects.requireNonNull(method.getEnclosingElement()).getSimpleName();
      merged = accessor.methods().size() == 1 ? marked : merger.merge(merged, marked, source, 0);
    }
    return merged;
  }

  private ValueType merge(ValueType earlier, ValueType later, Name source, int depth) {
    Facets facets = earlier.facets();
    for (Setting setting : SETTINGS) {
      if (setting.facets().stream().anyMatch(later::has)) {
        Name before = sources.put(setting.label() + depth, source);
        if (before != null && !setting.in(facets).equals(setting.in(later.facets()))) {
          warnings.accept(
              DeclareWarning.TWO_MARKERS.at(
                  accessor.origin(), accessor.name(), setting.label(), before, source));
        }
        for (Facet facet : setting.facets()) {
          facets = facets.without(facet);
        }
      }
    }
    List<String> rules =
        Stream.of(earlier, later)
            .flatMap(type -> type.facets().all(Facet.RULE).stream())
            .distinct()
            .toList();
    return new ValueType(
        later.kind(),
        later.element() == null
            ? null
            : merge(earlier.requireElement(), later.element(), source, depth + 1),
        later.target(),
        facets.with(later.facets()).with(Facet.RULE, rules));
  }
}
