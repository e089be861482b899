package dev.kindsmith.internal.splice;

import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.ScalarText;
import dev.kindsmith.common.yaml.SyntaxNode;
import dev.kindsmith.common.yaml.SyntaxNode.Entry;
import dev.kindsmith.common.yaml.SyntaxNode.Form;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells new values in the style of a model, which is the old value or one of its neighbours. */
final class Renderer {
  private static final Pattern OCTAL = Pattern.compile("(0o?)[0-7]+");

  private final SplicedText file;
  private final DocumentStyle style;

  /**
   * A new entry of a map, or with no key an item of a list.
   *
   * @param value a plain value, or a {@link Merge}
   */
  record Part(
      @Nullable String key,
      @Nullable SyntaxNode keyModel,
      @Nullable Object value,
      @Nullable SyntaxNode model) {}

  /** A map that takes an anchor's entries by the merge key, and overrides some. */
  record Merge(String anchor, Map<String, @Nullable Object> overrides) {}

  /**
   * Where a value goes in a block map or list.
   *
   * @param column that of the key or the dash
   * @param anchor the value's anchor with a space before it, or nothing
   * @param following the offset of the old text that comes below the value
   * @param replacesModel whether the model is the value that stood here
   */
  record Slot(
      int column,
      boolean isItem,
      String anchor,
      boolean hasComment,
      int following,
      boolean replacesModel) {}

  Renderer(SplicedText file, DocumentStyle style) {
    this.file = file;
    this.style = style;
  }

  String spaceAfterComma() {
    return style.colon().endsWith(" ") ? " " : "";
  }

  /** The lines of a block entry, without the first one's indentation. */
  String blockEntry(Part part, int column, int following) {
    Slot slot = new Slot(column, part.key() == null, "", false, following, false);
    return (part.key() == null ? "-" : key(part, false) + ":")
        + blockValue(part.value(), part.model(), slot);
  }

  /**
   * What follows a colon or a dash, through the end of the value's last line. A comment fits before
   * the first line end.
   */
  String blockValue(@Nullable Object value, @Nullable SyntaxNode model, Slot slot) {
    String space = " ".repeat(slot.isItem() && slot.anchor().isEmpty() ? style.dashWidth() - 1 : 1);
    String blockScalar = value instanceof String text ? blockScalar(text, model, slot) : null;
    if (blockScalar != null) {
      return slot.anchor() + space + blockScalar;
    }
    SyntaxNode like = collectionModel(model, value);
    List<Part> parts = parts(value, like);
    if (parts.isEmpty() && !(value instanceof Merge)) {
      return slot.anchor() + space + scalar(value, model, false) + "\n";
    } else if (like != null && like.form() == Form.FLOW) {
      return slot.anchor() + space + flow(value, like, " ".repeat(slot.column()), false) + "\n";
    }
    int column =
        slot.column()
            + (slot.isItem()
                ? style.dashWidth()
                : value instanceof List<?> ? style.listIndent() : style.mapIndent());
    StringBuilder lines = new StringBuilder();
    if (value instanceof Merge merge) {
      lines.append(" ".repeat(column)).append("<<: *").append(merge.anchor()).append('\n');
    }
    parts.forEach(
        part ->
            lines.append(" ".repeat(column)).append(blockEntry(part, column, slot.following())));
    boolean startsAfterDash = slot.isItem() && slot.anchor().isEmpty() && !slot.hasComment();
    return startsAfterDash ? space + lines.substring(column) : slot.anchor() + "\n" + lines;
  }

  private @Nullable String blockScalar(String text, @Nullable SyntaxNode model, Slot slot) {
    SyntaxNode old = slot.replacesModel() && model != null && model.isBlockScalar() ? model : null;
    List<String> lines =
        old != null || text.contains("\n")
            ? ScalarText.block(text, old == null ? Form.LITERAL : old.form())
            : List.of();
    if (lines.isEmpty()) {
      return null;
    }
    int indent = slot.column() + style.mapIndent();
    for (int line = old == null ? 0 : file.nextLine(old.contentStart());
        old != null && line < old.end();
        line = file.nextLine(line)) {
      if (file.firstCharacter(line) != '\n') {
        indent = file.indentation(line);
        break;
      }
    }
    if (wouldTakeIn(slot.following(), indent)) {
      return null;
    }
    StringBuilder block = new StringBuilder(lines.get(0)).append('\n');
    for (String line : lines.subList(1, lines.size())) {
      block.append(line.isEmpty() ? "" : " ".repeat(indent)).append(line).append('\n');
    }
    return block.toString();
  }

  /** Whether a block scalar would take a comment or spaces below it for its own content. */
  private boolean wouldTakeIn(int following, int indent) {
    for (int line = following; line < file.text.length(); line = file.nextLine(line)) {
      char first = file.firstCharacter(line);
      if (first != '\n') {
        return first == '#' && file.indentation(line) >= indent;
      } else if (file.indentation(line) > indent) {
        return true;
      }
    }
    return false;
  }

  /** A new entry of a flow collection. */
  String flowEntry(Part part, SyntaxNode collection) {
    return flowEntry(part, indentationAt(collection.entries().get(0).start()), isTall(collection));
  }

  /** A new value for an entry of a flow collection. */
  String flowValue(@Nullable Object value, Entry entry) {
    return flow(
        value,
        entry.node().resolved(),
        indentationAt(entry.start()),
        file.indentation(entry.start()) == file.column(entry.start()));
  }

  private String flowEntry(Part part, String indent, boolean isInTall) {
    return (part.key() == null ? "" : key(part, true) + style.colon())
        + flow(part.value(), part.model(), indent, isInTall);
  }

  /** A tall collection has a line for each entry, as indented JSON has. */
  private String flow(
      @Nullable Object value, @Nullable SyntaxNode model, String indent, boolean isInTall) {
    SyntaxNode like = collectionModel(model, value);
    List<Part> parts = parts(value, like);
    if (parts.isEmpty() && !(value instanceof Merge)) {
      return scalar(value, model, true);
    }
    SyntaxNode bracketed = like != null && like.form() == Form.FLOW ? like : null;
    boolean isTall = bracketed != null ? isTall(bracketed) : isInTall && style.isJson();
    String inner = isTall ? indent + style.flowIndent() : indent;
    String padding =
        bracketed != null && file.text.charAt(bracketed.contentStart() + 1) == ' ' ? " " : "";
    String brackets = value instanceof List<?> ? "[]" : "{}";
    StringJoiner entries =
        new StringJoiner(
            "," + (isTall ? "\n" + inner : spaceAfterComma()),
            brackets.charAt(0) + (isTall ? "\n" + inner : padding),
            (isTall ? "\n" + indent : padding) + brackets.charAt(1));
    if (value instanceof Merge merge) {
      entries.add("<<: *" + merge.anchor());
    }
    parts.forEach(part -> entries.add(flowEntry(part, inner, isTall)));
    return entries.toString();
  }

  /** A value that takes no more than one line: a scalar, or an empty map or list. */
  String scalar(@Nullable Object value, @Nullable SyntaxNode model, boolean inFlow) {
    if (value instanceof String text) {
      return string(text, model, inFlow);
    } else if (value instanceof Map<?, ?> || value instanceof List<?>) {
      return value instanceof List<?> ? "[]" : "{}";
    }
    String spelling =
        model == null || model.form() != Form.PLAIN || model.start() != model.contentStart()
            ? ""
            : file.text.substring(model.start(), model.end());
    Matcher octal = OCTAL.matcher(spelling);
    if (model != null && !spelling.isEmpty() && Canonical.same(model.value(), value)) {
      return spelling;
    }
    // A file mode that was written in octal stays so.
    return value instanceof Integer number && number >= 0 && octal.matches()
        ? octal.group(1) + Integer.toOctalString(number)
        : JsonText.literal(value);
  }

  private String key(Part part, boolean inFlow) {
    return string(Objects.requireNonNull(part.key()), part.keyModel(), inFlow);
  }

  private String string(String text, @Nullable SyntaxNode model, boolean inFlow) {
    if (model != null && model.isQuoted()) {
      return ScalarText.quoted(text, model.form());
    }
    boolean mayBeAmbiguous =
        model != null
            && model.form() == Form.PLAIN
            && model.value() instanceof String old
            && ScalarText.isAmbiguous(old);
    return style.isJson()
            || ScalarText.needsQuotes(text, inFlow)
            || (!mayBeAmbiguous && ScalarText.isAmbiguous(text))
        ? ScalarText.quoted(text, Form.DOUBLE_QUOTED)
        : text;
  }

  /** The entries of a collection, with a map's keys in its model's order; none for a scalar. */
  private static List<Part> parts(@Nullable Object value, @Nullable SyntaxNode model) {
    Neighbours neighbours = new Neighbours(model);
    if (value instanceof List<?> items) {
      return IntStream.range(0, items.size())
          .mapToObj(i -> neighbours.item(items.get(i), i))
          .toList();
    }
    Map<String, @Nullable Object> map =
        value instanceof Merge merge ? merge.overrides() : Trees.object(value);
    return Stream.concat(
            neighbours.names().stream().filter(map::containsKey), map.keySet().stream())
        .distinct()
        .map(name -> neighbours.entry(name, map.get(name)))
        .toList();
  }

  /** An empty collection can only be written in brackets, and so shows no habit. */
  private static @Nullable SyntaxNode collectionModel(
      @Nullable SyntaxNode model, @Nullable Object value) {
    return model != null
            && !model.entries().isEmpty()
            && model.isCollectionLike(value instanceof Merge merge ? merge.overrides() : value)
        ? model
        : null;
  }

  private boolean isTall(SyntaxNode flow) {
    return flow.entries().get(0).start() >= file.nextLine(flow.contentStart());
  }

  private String indentationAt(int offset) {
    int start = file.lineStart(offset);
    return file.text.substring(start, start + file.indentation(start));
  }
}
