package dev.kindsmith.internal.conversion;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A conversion between the hub and a spoke that loses nothing. It converts the result back, and
 * remembers where that differs from the source.
 */
public record VersionStep(VersionFunction forth, VersionFunction back) {
  VersionStep reversed() {
    return new VersionStep(back, forth);
  }

  /** Takes over the tree. */
  Map<String, @Nullable Object> convert(Map<String, @Nullable Object> source) {
    Shape from = Shape.of(forth.source());
    Shape to = Shape.of(forth.target());
    RemainderAnnotation annotation = RemainderAnnotation.takeFrom(source);
    Map<String, @Nullable Object> result = forth.apply(source);
    List<Remainder> remembered = annotation.remove(to.schema().apiVersion());
    if (!remembered.isEmpty()) {
      result = restored(source, result, remembered);
    }
    // A server prunes the result, so what only its class can hold must be remembered too.
    Map<String, @Nullable Object> returned = back.apply(pruned(to, result));
    annotation.put(
        from.schema().apiVersion(),
        new RemainderSearch(to, result, remembered).between(from, source, returned));
    annotation.writeTo(result);
    return result;
  }

  /**
   * Puts back what was remembered, unless that would undo an edit. A remembered autoscaler, say,
   * may be what the other version's replicas are computed from, and must go once those are changed.
   */
  private Map<String, @Nullable Object> restored(
      Map<String, @Nullable Object> source,
      Map<String, @Nullable Object> plain,
      List<Remainder> remembered) {
    Shape to = Shape.of(forth.target());
    Set<String> lostAnyway = disagreements(source, plain);
    List<Remainder> kept = new ArrayList<>();
    keep(
        remembered,
        kept,
        trial -> {
          Map<String, @Nullable Object> candidate = Restoration.of(to.cursor(), plain, trial);
          try {
            PlainDecoder.fromMap(to, candidate);
          } catch (K8sJsonException misfit) {
            throw RemainderAnnotation.damaged(
                "what it holds for " + misfit.path() + " does not fit there");
          }
          return lostAnyway.containsAll(disagreements(source, candidate));
        });
    return Restoration.of(to.cursor(), plain, kept);
  }

  /** Halves the candidates until they pass, so that few conflicts cost few trials. */
  private static void keep(
      List<Remainder> candidates, List<Remainder> kept, Predicate<List<Remainder>> passes) {
    if (passes.test(Stream.concat(kept.stream(), candidates.stream()).toList())) {
      kept.addAll(candidates);
    } else if (candidates.size() > 1) {
      int half = candidates.size() / 2;
      keep(candidates.subList(0, half), kept, passes);
      keep(candidates.subList(half, candidates.size()), kept, passes);
    }
  }

  /** The places at which a result, seen through the source's version, is not the source. */
  private Set<String> disagreements(
      Map<String, @Nullable Object> source, Map<String, @Nullable Object> result) {
    Shape from = Shape.of(forth.source());
    return JsonDiff.of(pruned(from, back.apply(result)), pruned(from, source), from.cursor())
        .stream()
        .map(operation -> String.valueOf(Trees.at(operation, "path")))
        .collect(Collectors.toSet());
  }

  /** The metadata is a server's own, which may know more of it than the class. */
  private static Map<String, @Nullable Object> pruned(
      Shape type, Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> pruned =
        new LinkedHashMap<>(new WritePipeline(type).prune(object));
    pruned.putAll(Trees.pick(object, List.of("metadata")));
    return pruned;
  }
}
