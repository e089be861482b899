package dev.kindsmith.internal.splice;

import dev.kindsmith.common.yaml.SyntaxNode;
import dev.kindsmith.common.yaml.SyntaxNode.Entry;
import dev.kindsmith.common.yaml.SyntaxNode.Form;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The habits of one document, which new text follows where no neighbour shows the way.
 *
 * @param mapIndent how far a map's keys stand in from its own key
 * @param listIndent how far a list's dashes stand in from its key
 * @param dashWidth how far an item stands in from its dash
 * @param colon what parts a key from its value inside braces
 * @param flowIndent one level of indentation inside brackets
 */
record DocumentStyle(
    boolean isJson, int mapIndent, int listIndent, int dashWidth, String colon, String flowIndent) {

  static DocumentStyle of(SyntaxNode root, SplicedText file) {
    Entry first = root.entries().get(0);
    boolean isJson = root.form() == Form.FLOW && file.text.charAt(first.start()) == '"';
    String colon =
        file.text.substring(Objects.requireNonNull(first.key()).end(), first.node().start());
    int depth = file.indentation(first.start()) - file.indentation(root.start());
    int keyLine = file.lineStart(first.start());
    Entry map = firstHolding(root, Map.class);
    Entry list = firstHolding(root, List.class);
    Entry item = list == null ? null : list.node().entries().get(0);
    boolean isBesideDash =
        item != null
            && item.node().start() > item.valueFrom()
            && item.node().start() < file.nextLine(item.start());
    return new DocumentStyle(
        isJson,
        map == null ? 2 : indentOf(map, file),
        list == null ? 0 : indentOf(list, file),
        item != null && isBesideDash ? item.node().start() - item.start() : 2,
        isJson && !colon.contains("\n") ? colon : ": ",
        root.form() == Form.FLOW && depth > 0
            ? file.text.substring(keyLine, keyLine + depth)
            : "  ");
  }

  /** The first entry of a block map, at any depth, whose value is a block of that sort. */
  private static @Nullable Entry firstHolding(SyntaxNode node, Class<?> sort) {
    for (Entry entry : node.form() == Form.BLOCK ? node.entries() : List.<Entry>of()) {
      SyntaxNode value = entry.node();
      Entry found =
          entry.key() != null && value.form() == Form.BLOCK && sort.isInstance(value.value())
              ? entry
              : firstHolding(value, sort);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static int indentOf(Entry holder, SplicedText file) {
    return file.column(holder.node().entries().get(0).start()) - file.column(holder.start());
  }
}
