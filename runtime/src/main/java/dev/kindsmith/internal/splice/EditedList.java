package dev.kindsmith.internal.splice;

import dev.kindsmith.common.diff.ItemPairing;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A list whose items each know which item of the old list they were. */
public final class EditedList extends AbstractList<@Nullable Object> {

  private final List<@Nullable Object> items;
  private final int[] origins;

  /** Takes ownership of both. The origins are those of an {@link ItemPairing}. */
  public EditedList(List<@Nullable Object> items, int[] origins) {
    this.items = items;
    this.origins = origins;
  }

  /** The origin of each item. Any other list has the old one's items, each in its place. */
  static int[] originsOf(List<?> list) {
    return list instanceof EditedList edited
        ? edited.origins
        : IntStream.range(0, list.size()).toArray();
  }

  @Override
  public @Nullable Object get(int index) {
    return items.get(index);
  }

  @Override
  public int size() {
    return items.size();
  }
}
