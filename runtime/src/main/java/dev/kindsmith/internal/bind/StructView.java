package dev.kindsmith.internal.bind;

import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A generated object as a read-only map of plain values, keyed by wire name. */
final class StructView extends AbstractMap<String, @Nullable Object> {
  /** Keeps a program that makes up spellings from filling the heap or the log. */
  private static final int MOST_WARNINGS = 100;

  /** The keys that each class has already warned about. */
  private static final ClassValue<Set<String>> WARNED =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
          return ConcurrentHashMap.newKeySet();
        }
      };

  private final Slotted object;
  private final Shape shape;
  private final boolean topLevel;

  StructView(Slotted object, boolean topLevel) {
    this.object = object;
    this.shape = Slots.shape(object);
    this.topLevel = topLevel;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return find(key) != Slots.ABSENT;
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    Object stored = find(key);
    return stored == Slots.ABSENT ? null : Plain.view(stored);
  }

  @Override
  public Set<Entry<String, @Nullable Object>> entrySet() {
    List<@Nullable Object> entries = new ArrayList<>();
    for (Field field : shape.fields) {
      Object stored = stored(field);
      if (stored != Slots.ABSENT) {
        entries.add(field.wireName());
        entries.add(stored);
      }
    }
    Collections.addAll(entries, Slots.overflow(object).unknown().stored);
    return Plain.entries(entries.toArray());
  }

  /** Hides sensitive values, as the object itself does. */
  @Override
  public String toString() {
    return object.toString();
  }

  private @Nullable Object stored(Field field) {
    return topLevel && field.constant != null
        ? field.constant
        : Slots.stored(object, field.index());
  }

  private @Nullable Object find(@Nullable Object key) {
    if (!(key instanceof String name)) {
      return Slots.ABSENT;
    }
    Field field = shape.field(name);
    if (field != null) {
      return stored(field);
    }
    Object unknown = Slots.overflow(object).unknown().stored(name);
    if (unknown == Slots.ABSENT) {
      warnIfMisspelt(name);
    }
    return unknown;
  }

  private void warnIfMisspelt(String key) {
    String folded = Spelling.fold(key);
    for (Field field : shape.fields) {
      if (shape.field(field.wireName()) != null
          && (folded.equals(Spelling.fold(field.wireName()))
              || folded.equals(Spelling.fold(field.javaName())))) {
        Set<String> warned = WARNED.get(shape.type());
        if (warned.size() < MOST_WARNINGS && warned.add(key)) {
          System.getLogger("dev.kindsmith")
              .log(
                  System.Logger.Level.WARNING,
                  String.format(
                      "%s.asMap() has no key \"%s\". Call %s(), or use the wire name \"%s\".",
                      shape.name(), key, field.javaName(), field.wireName()));
        }
        return;
      }
    }
  }
}
