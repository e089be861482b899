package dev.kindsmith.internal;

import dev.kindsmith.common.text.Spelling;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A generated object as a read-only map of plain values, keyed by wire name. */
final class StructView extends AbstractMap<String, @Nullable Object> {
  /** Keeps a program that makes up spellings from filling the heap or the log. */
  private static final int MOST_WARNINGS = 100;

  private final Packed object;
  private final Shape shape;
  private final boolean topLevel;

  StructView(Packed object, boolean topLevel) {
    this.object = object;
    this.shape = object.linkedShape();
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
        if (shape.warnedKeys.size() < MOST_WARNINGS && shape.warnedKeys.add(key)) {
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
