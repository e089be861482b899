package dev.kindsmith.pulumi.internal;

import dev.kindsmith.common.admit.Checker;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses what is known to break a constraint, so that a preview fails and not a deployment. */
final class KnownValues {
  private KnownValues() {}

  /** The empty text is left to the server, which reads it as unset in a built-in kind. */
  static void checkScalar(Place place, Object plain) {
    if (!place.isUntyped()
        && !(plain.equals("") && place.schema().requireOwner().serving().builtIn())) {
      refuse(place, Checker.ofDefault(place.schema(), plain).findings());
    }
  }

  /** A list's or a map's size is known even while its parts are not. */
  static void checkSize(Place place, Object collection) {
    if (!(place.is(ValueKind.LIST) || place.is(ValueKind.MAP))
        || !(place.has(Facet.MIN_SIZE) || place.has(Facet.MAX_SIZE))
        || place.has(Facet.COMBINATORS)) {
      return;
    }
    Map<Object, @Nullable Object> keys = new HashMap<>(Trees.object(collection));
    keys.replaceAll((key, value) -> null);
    Object hollow =
        collection instanceof Collection<?> items ? Collections.nCopies(items.size(), null) : keys;
    refuse(
        place,
        Checker.ofDefault(place.schema(), hollow).findings().stream()
            .filter(found -> found.path().isEmpty())
            .toList());
  }

  /** A custom resource that has no Output is checked whole, with its unions and its rules. */
  static void checkWhole(Place root, Shape kind, Map<?, ?> fields) {
    if (kind.serving().builtIn() || Tree.hasOutput(fields)) {
      return;
    }
    Map<String, @Nullable Object> object = Trees.object(Tree.plain(kind.cursor(), fields));
    // Pulumi chooses the name that is left out, and a rule on the whole object may read it.
    boolean isNamed = Trees.at(object, "metadata", "name") != null;
    refuse(
        root,
        new WritePipeline(kind)
            .check(object).findings().stream()
                .filter(
                    found ->
                        isNamed
                            || !(found.path().isEmpty()
                                || found.path().toString().equals("metadata.name")))
                .toList());
  }

  private static void refuse(Place place, List<Finding> findings) {
    if (!findings.isEmpty()) {
      throw place.below(findings.get(0).path()).error(findings.get(0).message());
    }
  }
}
