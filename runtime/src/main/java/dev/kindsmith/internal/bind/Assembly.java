package dev.kindsmith.internal.bind;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The outermost {@code build()}. Until then a builder holds each object that it edited as a {@link
 * Draft} and each collection as a {@link CollectionRevision}, so that Args may lack required fields
 * meanwhile.
 */
public final class Assembly {
  private final List<ValuePath> missing = new ArrayList<>();

  private Assembly() {}

  /** The finished object, or one exception that names each missing field by its path. */
  public static Slotted build(Draft draft) {
    Assembly assembly = new Assembly();
    Slotted built = assembly.object(draft, ValuePath.TOP);
    if (!assembly.missing.isEmpty()) {
      throw new Mismatch(assembly.missing).toException(draft.shape().name());
    }
    return built;
  }

  private Slotted object(Draft draft, ValuePath path) {
    int firstMissing = missing.size();
    Draft finished = draft.copy();
    for (Field field : draft.shape().fields) {
      Object stored = draft.get(field.index());
      if (isOpen(stored)) {
        finished.set(field.index(), close(stored, path.then(field.wireName())));
      }
    }
    try {
      return finished.build();
    } catch (Mismatch lacking) {
      missing.addAll(
          firstMissing,
          lacking.missing().stream().map(field -> path.thenAll(field.steps())).toList());
      return draft.shape().blank();
    }
  }

  private static boolean isOpen(@Nullable Object stored) {
    return stored instanceof Draft || stored instanceof CollectionRevision<?>;
  }

  private Object close(@Nullable Object open, ValuePath path) {
    if (open instanceof Draft nested) {
      return object(nested, path);
    }
    CollectionRevision<?> revision = (CollectionRevision<?>) Objects.requireNonNull(open);
    Object contents = revision.contents();
    if (contents instanceof OpenList list) {
      @Nullable Object[] items = list.items().toArray();
      for (int i = 0; i < items.length; i++) {
        if (items[i] instanceof Draft item) {
          items[i] = object(item, path.then(i));
        }
      }
      return FrozenList.wrap(items, revision.isPartial);
    }
    @Nullable Object[] entries = FrozenMap.storedEntries(Trees.object(contents));
    for (int i = 0; i < entries.length; i += 2) {
      if (entries[i + 1] instanceof Draft value) {
        entries[i + 1] = object(value, path.then(FrozenMap.keyAt(entries, i)));
      }
    }
    return FrozenMap.wrap(entries, revision.isPartial);
  }
}
