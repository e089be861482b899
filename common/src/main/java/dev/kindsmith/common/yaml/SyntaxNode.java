package dev.kindsmith.common.yaml;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value as it is written: how, and from where to where in its file's text.
 *
 * @param start where it starts, with its anchor and its tag
 * @param contentStart where it starts after those
 * @param end just past its last character
 * @param anchor its anchor's name, or the name that an alias refers to
 * @param value what it means, as a plain value
 * @param entries a map's entries or a list's items, in the order written
 * @param target for an alias, its anchor's node
 * @param hasLinks whether it or a part of it has an anchor or is an alias
 */
public record SyntaxNode(
    Form form,
    int start,
    int contentStart,
    int end,
    @Nullable String anchor,
    @Nullable Object value,
    List<Entry> entries,
    @Nullable SyntaxNode target,
    boolean hasLinks) {
  /** The ways to write a scalar, and then those to write anything else. */
  public enum Form {
    PLAIN,
    SINGLE_QUOTED,
    DOUBLE_QUOTED,
    LITERAL,
    FOLDED,
    ALIAS,
    BLOCK,
    FLOW
  }

  /**
   * An entry of a map or an item of a list.
   *
   * @param start at its key or its dash, if it has one
   * @param key null for an item
   * @param valueFrom just past its colon or its dash, if it has one
   * @param isMerge whether the key is the merge key, {@code <<}
   */
  public record Entry(
      int start,
      @Nullable SyntaxNode key,
      String name,
      int valueFrom,
      SyntaxNode node,
      boolean isMerge) {}

  /** The node that an alias stands for, and otherwise this one. */
  public SyntaxNode resolved() {
    return target == null ? this : target;
  }

  public boolean isQuoted() {
    return form == Form.SINGLE_QUOTED || form == Form.DOUBLE_QUOTED;
  }

  public boolean isBlockScalar() {
    return form == Form.LITERAL || form == Form.FOLDED;
  }

  /** Whether this node's value and the other are both maps, or both lists. */
  public boolean isCollectionLike(@Nullable Object other) {
    return value instanceof Map<?, ?>
        ? other instanceof Map<?, ?>
        : value instanceof List<?> && other instanceof List<?>;
  }

  /** Its place alone, since its value may be sensitive. */
  @Override
  public String toString() {
    return form + " at " + start;
  }
}
