package dev.kindsmith.internal.server;

import dev.kindsmith.common.builtin.FallbackDefaults;
import dev.kindsmith.common.builtin.GoFields;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.Equality;
import dev.kindsmith.internal.server.builtin.GoForm;
import dev.kindsmith.internal.store.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says whether the result of an apply differs from the live object, when both are in their {@link
 * StoredForm}. For a built-in kind it allows for what Go code would then fill in. In doubt, the
 * answer is that they differ.
 *
 * @param tablesHaveFills whether the classes themselves say what a server fills in
 */
record Drift(boolean tablesHaveFills) {
  static boolean exists(
      Shape shape, Map<String, @Nullable Object> result, Map<String, @Nullable Object> live) {
    if (!shape.serving().builtIn()) {
      // A custom resource keeps its spellings, so 2000m is a change from 2.
      return !Canonical.same(result, live);
    }
    SchemaCursor top = shape.cursor();
    return !new Drift(top.has(Facet.MINOR)).becomes("", top, result, live, false);
  }

  /** Whether a server would make the live value of the result. The name is of its field. */
  private boolean becomes(
      String name,
      SchemaCursor place,
      @Nullable Object result,
      @Nullable Object live,
      boolean isInAtomic) {
    boolean isWhole = isInAtomic || place.isAtomic();
    if (result instanceof List<?> items && live instanceof List<?> found) {
      return items.size() == found.size()
          && IntStream.range(0, items.size())
              .allMatch(i -> becomes(name, place.item(), items.get(i), found.get(i), isWhole));
    } else if (!(result instanceof Map<?, ?> && live instanceof Map<?, ?>)) {
      return Equality.sameAt(place, result, live);
    }
    Set<String> fields = new HashSet<>(Trees.object(result).keySet());
    fields.addAll(Trees.object(live).keySet());
    for (String field : fields) {
      Object sent = Trees.at(result, field);
      Object found = Trees.at(live, field);
      if (!becomes(field, place.child(field), sent, found, isWhole)
          && !isFilledIn(name, place, field, sent, found)
          && !(found == null && !isWhole && wasDropped(place, field, sent))) {
        return false;
      }
    }
    return true;
  }

  private boolean isFilledIn(
      String parent,
      SchemaCursor struct,
      String field,
      @Nullable Object sent,
      @Nullable Object found) {
    SchemaCursor place = struct.child(field);
    if (struct.has(Facet.KIND) && (field.equals("apiVersion") || field.equals("kind"))) {
      // A kind inside another, such as a claim template, is given its constants.
      return sent == null;
    }
    Object filled =
        tablesHaveFills ? place.facts().filledValue() : FallbackDefaults.defaultOf(parent, field);
    boolean isUnset =
        sent == null
            || (GoFields.of(struct, field) == GoFields.Treatment.ALWAYS_WRITTEN
                && Canonical.same(sent, GoForm.of(place, GoFields.zero(place))));
    return isUnset
        && filled != null
        && !struct.is(ValueKind.MAP)
        && Equality.sameAt(place, filled, found);
  }

  /**
   * For a type that the table lacks: a zero that is owned, and yet absent, must have been dropped.
   */
  private static boolean wasDropped(SchemaCursor struct, String field, @Nullable Object sent) {
    SchemaCursor place = struct.child(field);
    return struct.is(ValueKind.STRUCT)
        && !GoFields.knows(struct)
        && !place.is(ValueKind.STRUCT)
        && Canonical.same(sent, GoFields.zero(place));
  }
}
