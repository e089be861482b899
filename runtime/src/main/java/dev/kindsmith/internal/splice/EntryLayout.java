package dev.kindsmith.internal.splice;

import java.util.function.IntSupplier;

/**
 * Writes what lies between the entries of one map or list, as they are kept, dropped, moved and
 * added.
 */
interface EntryLayout {
  /**
   * Writes an old entry with its own comments.
   *
   * @param slot the old index whose place it takes. Slots only go up, so that the blank lines and
   *     the loose comments between entries stay where they are
   * @param body writes the entry from its start, and gives the offset up to which it has dealt with
   *     the old text
   */
  void keep(int index, int slot, IntSupplier body);

  /** Writes a new entry. */
  void add(Renderer.Part part);

  /** Ends the collection, and gives the offset up to which it has dealt with the old text. */
  int finish();
}
