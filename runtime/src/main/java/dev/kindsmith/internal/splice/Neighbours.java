package dev.kindsmith.internal.splice;

import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.ScalarText;
import dev.kindsmith.common.yaml.SyntaxNode;
import dev.kindsmith.common.yaml.SyntaxNode.Entry;
import dev.kindsmith.common.yaml.SyntaxNode.Form;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds, among a collection's entries, the models whose style a new entry follows. */
final class Neighbours {
  /** Looking only this far keeps many additions to one long collection linear. */
  private static final int REACH = 16;

  private final List<Entry> entries;
  private @Nullable Map<String, SyntaxNode> byName;

  /** With no collection, there are no models. */
  Neighbours(@Nullable SyntaxNode collection) {
    this.entries = collection == null ? List.of() : collection.entries();
  }

  /** The names of the entries, in order. */
  Set<String> names() {
    return byName().keySet();
  }

  /** A new entry of a map, to follow all the others. */
  Renderer.Part entry(String name, @Nullable Object value) {
    SyntaxNode namesake = byName().get(name);
    return new Renderer.Part(
        name,
        nearest(entries.size(), Entry::key, name),
        value,
        namesake != null ? namesake.resolved() : nearest(entries.size(), Entry::node, value));
  }

  /** A new item of a list, to follow the old items before an index. */
  Renderer.Part item(@Nullable Object value, int index) {
    boolean isCopy =
        index < entries.size() && Canonical.same(entries.get(index).node().value(), value);
    return new Renderer.Part(
        null,
        null,
        value,
        isCopy
            ? entries.get(index).node().resolved()
            : nearest(Math.max(1, index), Entry::node, value));
  }

  private @Nullable SyntaxNode nearest(
      int end, Function<Entry, @Nullable SyntaxNode> part, @Nullable Object value) {
    int last = Math.min(end, entries.size()) - 1;
    for (int i = last; i >= 0 && i > last - REACH; i--) {
      SyntaxNode candidate = part.apply(entries.get(i));
      if (candidate != null
          && !entries.get(i).isMerge()
          && isModelFor(candidate.resolved(), value)) {
        return candidate.resolved();
      }
    }
    return null;
  }

  /**
   * Quotes that {@code '8080'} must have say which quotes the author likes, but not that all text
   * gets them.
   */
  private static boolean isModelFor(SyntaxNode candidate, @Nullable Object value) {
    if (!(value instanceof String text)) {
      // People put a few scalars in brackets, but seldom what nests.
      return candidate.isCollectionLike(value)
          && !candidate.entries().isEmpty()
          && (candidate.form() == Form.BLOCK || !nests(value) || nests(candidate.value()));
    }
    return candidate.value() instanceof String model
        && !candidate.isBlockScalar()
        && (ScalarText.needsQuotes(text, true)
            ? candidate.isQuoted()
            : !candidate.isQuoted()
                || !(ScalarText.needsQuotes(model, true) || ScalarText.isAmbiguous(model)));
  }

  private static boolean nests(@Nullable Object value) {
    Collection<?> parts = value instanceof List<?> items ? items : Trees.object(value).values();
    return parts.stream()
        .limit(REACH)
        .anyMatch(part -> part instanceof List<?> || part instanceof Map<?, ?>);
  }

  private Map<String, SyntaxNode> byName() {
    if (byName == null) {
      byName = new LinkedHashMap<>();
      collect(entries, byName);
    }
    return byName;
  }

  private static void collect(List<Entry> entries, Map<String, SyntaxNode> found) {
    for (Entry entry : entries) {
      // An entry with no key is one of the maps in a merge key's list.
      if (entry.isMerge() || entry.key() == null) {
        collect(entry.node().resolved().entries(), found);
      } else {
        found.put(entry.name(), entry.node());
      }
    }
  }
}
