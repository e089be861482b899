package dev.kindsmith.internal.conversion;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A conversion between the hub and a spoke that loses nothing. It converts the result back, and
 * remembers where that differs from the source.
 */
public record VersionStep(VersionFunction forth, VersionFunction back) {
  VersionStep reversed() {
    return new VersionStep(back, forth);
  }

  /**
   * The object in the other version. The source loses its annotation, so it must be the caller's
   * own copy.
   */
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
    Set<ValuePath> lostAnyway = disagreements(source, plain);
    List<Remainder> kept =
        RemainderChoice.keep(
            to.cursor(),
            remembered,
            trial -> {
              Map<String, @Nullable Object> candidate = Restoration.of(to.cursor(), plain, trial);
              try {
                PlainDecoder.fromMap(to, candidate);
              } catch (K8sJsonException misfit) {
                throw RemainderAnnotation.damaged(
                    "what it holds for " + misfit.path() + " does not fit there");
              }
              Set<ValuePath> undone = disagreements(source, candidate);
              undone.removeAll(lostAnyway);
              return undone;
            });
    return Restoration.of(to.cursor(), plain, kept);
  }

  /** The places at which a result, seen through the source's version, is not the source. */
  private Set<ValuePath> disagreements(
      Map<String, @Nullable Object> source, Map<String, @Nullable Object> result) {
    Shape from = Shape.of(forth.source());
    return Disagreements.between(
        from.cursor(), pruned(from, source), pruned(from, back.apply(result)));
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
