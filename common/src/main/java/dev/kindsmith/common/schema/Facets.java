package dev.kindsmith.common.schema;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable set of facets with their values, always in the order of {@link Facet}. */
public final class Facets {
  /** No facets. */
  public static final Facets NONE = new Facets(new EnumMap<>(Facet.class));

  private final EnumMap<Facet, List<String>> values;

  Facets(EnumMap<Facet, List<String>> values) {
    this.values = values;
  }

  /** Whether the facet is present. */
  public boolean has(Facet facet) {
    return values.containsKey(facet);
  }

  /** The facet's first value, or null when it is absent. A flag's value is empty. */
  public @Nullable String get(Facet facet) {
    List<String> found = values.get(facet);
    return found == null ? null : found.get(0);
  }

  /** Every value of a repeated facet. */
  public List<String> all(Facet facet) {
    return values.getOrDefault(facet, List.of());
  }

  /** The facets that are present. */
  public Set<Facet> keys() {
    return Collections.unmodifiableSet(values.keySet());
  }

  /** A copy with a flag set. */
  public Facets with(Facet flag) {
    return with(flag, "");
  }

  /** A copy in which the facet has this one value. */
  public Facets with(Facet facet, String value) {
    return with(facet, List.of(value));
  }

  /** A copy in which the facet has these values, or is absent if there are none. */
  public Facets with(Facet facet, List<String> replacement) {
    EnumMap<Facet, List<String>> copy = new EnumMap<>(values);
    if (replacement.isEmpty()) {
      copy.remove(facet);
    } else {
      copy.put(facet, List.copyOf(replacement));
    }
    return new Facets(copy);
  }

  /** A copy with the other's facets, which win where both have one. */
  public Facets with(Facets other) {
    EnumMap<Facet, List<String>> copy = new EnumMap<>(values);
    copy.putAll(other.values);
    return new Facets(copy);
  }

  /** A copy without the facet. */
  public Facets without(Facet facet) {
    return has(facet) ? with(facet, List.of()) : this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Facets that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }

  /**
   * The facets in effect for a field that has these, and whose struct has the others. What the
   * field says replaces what its type says, but the rules of both apply.
   */
  public Facets over(Facets ofType) {
    if (ofType.values.isEmpty()) {
      return this;
    }
    Set<String> rules = new LinkedHashSet<>(ofType.all(Facet.RULE));
    rules.addAll(all(Facet.RULE));
    Facets merged = ofType.with(this).with(Facet.RULE, List.copyOf(rules));
    return has(Facet.GRANULAR) ? merged.without(Facet.ATOMIC) : merged;
  }
}
