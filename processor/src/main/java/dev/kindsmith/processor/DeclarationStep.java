package dev.kindsmith.processor;

import dev.kindsmith.processor.check.ModelChecker;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.declare.Declaration;
import dev.kindsmith.processor.declare.DeclarationReader;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.emit.TypeEmitter;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeCatalog;
import dev.kindsmith.processor.model.TypeModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Generates the classes for each declaration and its parts, once every type that it needs is there.
 */
final class DeclarationStep implements Step {

  private final Compilation compilation;
  private final Catalog catalog;
  private final Set<String> generated = new HashSet<>();

  DeclarationStep(Compilation compilation, Catalog catalog) {
    this.compilation = compilation;
    this.catalog = catalog;
  }

  @Override
  public List<String> annotations() {
    return Parts.ANNOTATIONS;
  }

  @Override
  public List<Origin> process(List<Origin> annotated, boolean isLastRound) {
    List<TypeElement> declarations =
        annotated.stream().map(origin -> (TypeElement) compilation.element(origin)).toList();
    // Of two that want one name, the one that is announced first has it.
    List<TypeElement> withParts =
        Stream.concat(
                declarations.stream(),
                declarations.stream().flatMap(type -> Parts.reachedFrom(type).stream()))
            .distinct()
            .toList();
    withParts.forEach(catalog::announce);
    if (annotated.isEmpty() || !compilation.hasRuntime(annotated.get(0))) {
      return List.of();
    }
    List<String> pending =
        withParts.stream()
            .map(type -> type.getQualifiedName().toString())
            .filter(name -> !generated.contains(name))
            .toList();
    if (isLastRound) {
      // Problems wait until now, because a type that appears later can cure them.
      judge(pending, /* guessing= */ true)
          .values()
          .forEach(outcome -> compilation.report(outcome.problems));
      return annotated;
    }
    Set<String> blocked = generate(pending, /* guessing= */ false);
    if (blocked.size() == pending.size()) {
      // Declarations that name each other's generated classes would wait for ever.
      blocked = generate(pending, /* guessing= */ true);
    }
    return blocked.stream().map(Origin::ofType).toList();
  }

  /** Writes what is ready, and returns the declarations that are not. */
  private Set<String> generate(List<String> pending, boolean guessing) {
    Map<String, Outcome> outcomes = judge(pending, guessing);
    Set<String> blocked = blocked(outcomes);
    Map<String, TypeModel> ready = new TreeMap<>();
    outcomes.forEach(
        (name, outcome) -> {
          if (outcome.model != null && !blocked.contains(name)) {

            catalog.add(outcome.model);
            generated.add(name);
            ready.put(name, outcome.model);
          }
        });
    ready.forEach(
        (name, model) ->
            TypeEmitter.emit(model, catalog::findOrRead)
                .forEach(file -> compilation.write(file, rootOf(name))));
    return blocked;
  }

  /**
   * A build runs the processor again only for an annotated type, so a part's files come from that.
   */
  private Origin rootOf(String name) {
    return Origin.ofType(
        Parts.rootOf((TypeElement) compilation.element(Origin.ofType(name)))
            .getQualifiedName()
            .toString());
  }

  private Map<String, Outcome> judge(List<String> pending, boolean guessing) {
    Map<String, Declaration> declarations = new TreeMap<>();
    Map<String, TypeModel> models = new HashMap<>();
    for (String name : pending) {
      Declaration declaration = DeclarationReader.read(name, compilation, catalog, guessing);
      declarations.put(name, declaration);
      if (declaration.model() != null) {
        models.put(declaration.model().names().id(), declaration.model());
      }
    }
    TypeCatalog known = id -> Optional.ofNullable(models.get(id)).or(() -> catalog.find(id));
    Map<String, Outcome> outcomes = new TreeMap<>();
    declarations.forEach(
        (name, declaration) -> {
          TypeModel model = declaration.model();
          List<Problem> problems =
              model == null
                  ? declaration.problems()
                  : ModelChecker.check(model, declaration.origins(), known);
          outcomes.put(name, new Outcome(problems.isEmpty() ? model : null, problems));
        });
    return outcomes;
  }

  /** The declarations with problems, and those whose classes would mention theirs. */
  private Set<String> blocked(Map<String, Outcome> outcomes) {
    Map<String, List<String>> users = new HashMap<>();
    Deque<String> queue = new ArrayDeque<>();
    outcomes.forEach(
        (name, outcome) -> {
          if (outcome.model == null) {
            queue.add(name);
            return;
          }
          for (String id : outcome.model.structs().keySet()) {
            catalog
                .declarationOf(id)
                .ifPresent(used -> users.computeIfAbsent(used, key -> new ArrayList<>()).add(name));
          }
        });
    Set<String> blocked = new HashSet<>();
    while (!queue.isEmpty()) {
      String name = queue.remove();
      if (blocked.add(name)) {
        queue.addAll(users.getOrDefault(name, List.of()));
      }
    }
    return blocked;
  }

  private record Outcome(@Nullable TypeModel model, List<Problem> problems) {}
}
