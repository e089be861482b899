package dev.kindsmith.internal.bind;

import dev.kindsmith.common.value.Trees;
import org.jspecify.annotations.Nullable;

/**
 * How a Patch holds the deletion of a list's item: in a strategic merge patch's own words, so that
 * it survives {@code asMap()} and JSON.
 */
public final class DeletionMarks {
  /** With the value {@link #DELETE}, it turns an item that has only its keys into a deletion. */
  public static final String MARK = "$patch";

  public static final String DELETE = "delete";

  /** Followed by the name of a set, and beside it: the values to delete. */
  public static final String FROM_SET = "$deleteFromPrimitiveList/";

  private DeletionMarks() {}

  /** Whether an object's key belongs to a deletion. */
  public static boolean isKey(String key) {
    return key.equals(MARK) || key.startsWith(FROM_SET);
  }

  /** Whether the plain item of a list is a deletion. */
  public static boolean isDeletion(@Nullable Object item) {
    return DELETE.equals(Trees.at(item, MARK));
  }
}
