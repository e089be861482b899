package dev.kindsmith.cel.value;

import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.value.Canonical;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object or a map of the object under check. An object's keys are its fields' names in CEL. */
public final class MapReading extends AbstractMap<Object, Object> {
  private final Reader reader;
  private final RuleType type;
  private final Map<?, ?> plain;

  MapReading(Reader reader, RuleType type, Map<?, ?> plain) {
    this.reader = reader;
    this.type = type;
    this.plain = plain;
  }

  Map<?, ?> plain() {
    return plain;
  }

  /** A null field counts as absent, and a null in a map as a value. */
  @Override
  public @Nullable Object get(@Nullable Object key) {
    if (!(key instanceof String name)) {
      return null;
    } else if (isMap()) {
      return plain.containsKey(name) ? reader.read(type.element(), plain.get(name)) : null;
    }
    String wireName = type.wireName(name);
    return wireName == null ? null : field(wireName);
  }

  private @Nullable Object field(Object wireName) {
    RuleType field = type.fields().get(wireName);
    Object value = plain.get(wireName);
    return field == null || value == null ? null : reader.read(field, value);
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return get(key) != null;
  }

  @Override
  public int size() {
    return plain.size();
  }

  @Override
  public Set<Map.Entry<Object, Object>> entrySet() {
    List<String> keys =
        plain.keySet().stream()
            .map(key -> isMap() ? key.toString() : CelNames.escape(key.toString()))
            .filter(key -> key != null && (isMap() || containsKey(key)))
            .toList();
    return new AbstractSet<>() {
      @Override
      public Iterator<Map.Entry<Object, Object>> iterator() {
        return keys.stream()
            .map(key -> Map.<Object, Object>entry(key, Objects.requireNonNull(get(key))))
            .iterator();
      }

      @Override
      public int size() {
        return keys.size();
      }
    };
  }

  /** Equality, in which the fields that a rule cannot name count too. */
  boolean sameAs(Map<?, ?> other) {
    if (size() != other.size()) {
      return false;
    }
    for (Object key : plain.keySet()) {
      boolean same;
      if (isMap() || !(other instanceof MapReading reading)) {
        same = Comparison.bothAbsentOrEqual(get(key), other.get(key));
      } else if (type.fields().containsKey(key)) {
        same = Comparison.bothAbsentOrEqual(field(key), reading.field(key));
      } else {
        // A server overlooks an unknown field that the other side lacks, if the counts agree.
        same =
            !reading.plain.containsKey(key)
                || Canonical.same(plain.get(key), reading.plain.get(key));
      }
      if (!same) {
        return false;
      }
    }
    return true;
  }

  private boolean isMap() {
    return type.form() == RuleType.Form.MAP;
  }
}
