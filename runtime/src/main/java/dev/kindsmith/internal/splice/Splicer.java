package dev.kindsmith.internal.splice;

import dev.kindsmith.common.diff.ItemPairing;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.SyntaxNode;
import dev.kindsmith.common.yaml.SyntaxNode.Entry;
import dev.kindsmith.common.yaml.SyntaxNode.Form;
import dev.kindsmith.common.yaml.SyntaxReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one document again with new values. It copies the text of whatever is unchanged, which it
 * knows by being given the very value that the node holds. Each method that writes gives the offset
 * up to which it has dealt with the old text.
 */
@SuppressWarnings("ReferenceEquality") // The same instance means that nothing in it has changed.
final class Splicer {
  private final SplicedText out;
  private final Renderer renderer;

  /**
   * What each anchor that has been written now stands for. An alias stays if that is what it needs.
   */
  private final Map<String, @Nullable Object> anchors = new HashMap<>();

  private Splicer(SplicedText out, SyntaxNode root) {
    this.out = out;
    this.renderer = new Renderer(out, DocumentStyle.of(root, out));
  }

  /** Writes from an offset before the root, which is a map that is not empty. */
  static int write(SplicedText out, int from, SyntaxNode root, @Nullable Object wanted) {
    // Comments above the first key speak of the whole document.
    int start = Math.max(from, out.lineStart(root.start()));
    out.copy(from, start);
    return new Splicer(out, root).inPlace(start, root, wanted, false);
  }

  /** Whether the node can hold the value in its present form. */
  private boolean fits(SyntaxNode node, @Nullable Object wanted, boolean inFlow) {
    if (node.form() == Form.ALIAS) {
      return anchors.containsKey(node.anchor())
          && (anchors.get(node.anchor()) == wanted
              || Canonical.same(anchors.get(node.anchor()), wanted));
    }
    boolean isBarePair =
        node.form() == Form.FLOW
            && !node.entries().isEmpty()
            && node.entries().get(0).start() == node.contentStart();
    if (wanted == node.value()) {
      return !(isBarePair && node.hasLinks());
    } else if (wanted instanceof Map<?, ?> || wanted instanceof List<?>) {
      return node.isCollectionLike(wanted)
          && !node.entries().isEmpty()
          && !isBarePair
          && (node.form() == Form.FLOW || !isEmpty(wanted));
    }
    boolean wantsLines = !inFlow && wanted instanceof String text && text.contains("\n");
    return node.form() == Form.DOUBLE_QUOTED
        || ((node.form() == Form.SINGLE_QUOTED || node.form() == Form.PLAIN)
            && !wantsLines
            && node.contentStart() < node.end());
  }

  private int inPlace(int from, SyntaxNode node, @Nullable Object wanted, boolean inFlow) {
    int end = node.end();
    if (node.form() == Form.ALIAS
        || (wanted == node.value() && (!node.hasLinks() || node.entries().isEmpty()))) {
      out.copy(from, end);
      if (endsWithKeptBlankLines(node)) {
        out.copy(end, end + 1);
        end++;
        out.dropBlankLines();
      }
    } else if (node.entries().isEmpty()) {
      // A tag spoke of the old value, and goes with it.
      boolean hasTag = out.text.substring(node.start(), node.contentStart()).contains("!");
      out.copy(from, hasTag ? node.start() : node.contentStart());
      out.insert(
          (hasTag && node.anchor() != null ? "&" + node.anchor() + " " : "")
              + renderer.scalar(wanted, node, inFlow));
    } else {
      EntryLayout layout =
          node.form() == Form.FLOW
              ? new FlowLayout(out, renderer, node, from)
              : new BlockLayout(out, renderer, node, from);
      if (wanted instanceof List<?> items) {
        list(node, items, layout);
      } else {
        map(node, Trees.object(wanted), layout);
      }
      end = layout.finish();
      if (end < node.end()) {
        out.copy(end, node.end());
        end = node.end();
      }
    }
    noteAnchor(node, wanted);
    return end;
  }

  private boolean endsWithKeptBlankLines(SyntaxNode node) {
    return node.form() == Form.BLOCK
        ? endsWithKeptBlankLines(node.entries().get(node.entries().size() - 1).node())
        : node.isBlockScalar() && SyntaxReader.keepsBlankLines(out.text, node.contentStart());
  }

  private void list(SyntaxNode node, List<?> wanted, EntryLayout layout) {
    int[] origins = EditedList.originsOf(wanted);
    int[] slots =
        Arrays.stream(origins).filter(origin -> origin != ItemPairing.NEW).sorted().toArray();
    Neighbours neighbours = new Neighbours(node);
    for (int i = 0, kept = 0; i < origins.length; i++) {
      Object item = wanted.get(i);
      if (origins[i] == ItemPairing.NEW) {
        layout.add(neighbours.item(item, kept == 0 ? 0 : slots[kept - 1] + 1));
      } else {
        Entry entry = node.entries().get(origins[i]);
        layout.keep(origins[i], slots[kept++], () -> entry(node, entry, item));
      }
    }
  }

  private void map(SyntaxNode node, Map<String, @Nullable Object> wanted, EntryLayout layout) {
    Map<String, @Nullable Object> old = Trees.object(node.value());
    Map<String, @Nullable Object> written = new HashMap<>();
    for (int i = 0; i < node.entries().size(); i++) {
      Entry entry = node.entries().get(i);
      Object own = entry.node().value();
      // An entry that a later one overrides does not count, and so keeps its own value.
      Object value =
          entry.isMerge()
              ? mergeSources(entry.node())
              : own == old.get(entry.name()) ? wanted.get(entry.name()) : own;
      Map<String, @Nullable Object> brought =
          entry.isMerge() ? SyntaxReader.merged(value) : Trees.objectOf(entry.name(), value);
      // A merge cannot leave a key out. If it would bring one too many, the others are spelt out
      // below.
      if ((value != null || !entry.isMerge()) && wanted.keySet().containsAll(brought.keySet())) {
        layout.keep(i, i, () -> entry(node, entry, value));
        written.putAll(brought);
      }
    }
    Neighbours neighbours = new Neighbours(node);
    differences(wanted, written)
        .forEach((name, value) -> layout.add(neighbours.entry(name, value)));
  }

  /** The map or the maps that a merge key now brings, or null if an anchor is gone or is no map. */
  private @Nullable Object mergeSources(SyntaxNode node) {
    if (node.value() instanceof List<?> && node.form() != Form.ALIAS) {
      List<@Nullable Object> sources = new ArrayList<>();
      node.entries().forEach(source -> sources.add(mergeSources(source.node())));
      return sources.contains(null) ? null : sources;
    }
    Object source = node.form() == Form.ALIAS ? anchors.get(node.anchor()) : node.value();
    return source instanceof Map<?, ?> ? source : null;
  }

  private int entry(SyntaxNode parent, Entry entry, @Nullable Object wanted) {
    SyntaxNode node = entry.node();
    boolean inFlow = parent.form() == Form.FLOW;
    if (entry.key() != null) {
      noteAnchor(entry.key(), entry.name());
    }
    if (fits(node, wanted, inFlow)) {
      return inPlace(entry.start(), node, wanted, inFlow);
    }
    Object value =
        node.form() == Form.ALIAS ? asMerge(Objects.requireNonNull(node.anchor()), wanted) : wanted;
    String anchor = node.anchor() == null || node.form() == Form.ALIAS ? "" : " &" + node.anchor();
    noteAnchor(node, wanted);
    if (!inFlow) {
      return replaceInBlock(entry, value, anchor);
    }
    out.copy(entry.start(), node.start());
    if (node.start() == node.end()) {
      out.insert(out.text.charAt(node.start() - 1) == ':' ? " " : ": ");
    }
    out.insert((anchor.isEmpty() ? "" : anchor.strip() + " ") + renderer.flowValue(value, entry));
    return node.end();
  }

  private int replaceInBlock(Entry entry, @Nullable Object value, String anchor) {
    SyntaxNode node = entry.node();
    int end = out.nextLine(node.end());
    int secondLine = out.nextLine(entry.valueFrom());
    boolean startsBelow = node.form() == Form.BLOCK && node.contentStart() >= secondLine;
    // The comment that stays is the one beside the key, or else that after the value.
    int commentFrom = startsBelow || node.isBlockScalar() ? entry.valueFrom() : node.end();
    int commentEnd = out.nextLine(commentFrom) - 1;
    int comment =
        node.form() == Form.BLOCK && !startsBelow
            ? commentEnd
            : out.commentStart(commentFrom, commentEnd);
    Renderer.Slot slot =
        new Renderer.Slot(
            out.column(entry.start()),
            entry.key() == null,
            anchor,
            comment < commentEnd,
            end,
            node.form() != Form.ALIAS);
    String text = renderer.blockValue(value, node.resolved(), slot);
    out.copy(entry.start(), entry.valueFrom());
    out.insert(text.substring(0, text.indexOf('\n')));
    out.copy(comment, commentEnd + 1);
    out.insert(text.substring(text.indexOf('\n') + 1));
    // The entries of an emptied block take their own comments along, and the loose ones stay.
    return startsBelow && isEmpty(value)
        ? new BlockLayout(out, renderer, node, secondLine).finish()
        : end;
  }

  /** A map that an alias no longer fits still shares with its anchor what it can. */
  private @Nullable Object asMerge(String anchor, @Nullable Object wanted) {
    Map<String, @Nullable Object> shared = Trees.object(anchors.get(anchor));
    Map<String, @Nullable Object> map = Trees.object(wanted);
    Map<String, @Nullable Object> overrides = differences(map, shared);
    return map.keySet().containsAll(shared.keySet()) && overrides.size() < map.size()
        ? new Renderer.Merge(anchor, overrides)
        : wanted;
  }

  private void noteAnchor(SyntaxNode node, @Nullable Object value) {
    if (node.anchor() != null && node.form() != Form.ALIAS) {
      anchors.put(node.anchor(), value);
    }
  }

  /** The wanted entries that the other map lacks, or has with another value. */
  private static Map<String, @Nullable Object> differences(
      Map<String, @Nullable Object> wanted, Map<String, @Nullable Object> other) {
    Map<String, @Nullable Object> differences = new LinkedHashMap<>();
    wanted.forEach(
        (name, value) -> {
          if (!other.containsKey(name)
              || (other.get(name) != value && !Canonical.same(other.get(name), value))) {
            differences.put(name, value);
          }
        });
    return differences;
  }

  private static boolean isEmpty(@Nullable Object value) {
    return (value instanceof Map<?, ?> map && map.isEmpty())
        || (value instanceof List<?> list && list.isEmpty());
  }
}
