package dev.kindsmith.internal.store;

import org.jspecify.annotations.Nullable;

/** What does not fit the presence mask: a wide type's later fields, and unknown fields. */
public final class Overflow {
  static final Overflow NONE = new Overflow(Slots.NONE, FrozenMap.empty());

  /** The fields from {@link Slots#MASKED_FIELDS} on, unpacked. Empty if none was ever set. */
  public final @Nullable Object[] wide;

  private final FrozenMap<@Nullable Object> unknown;

  Overflow(@Nullable Object[] wide, FrozenMap<@Nullable Object> unknown) {
    this.wide = wide;
    this.unknown = unknown;
  }

  @Nullable Object field(int index) {
    return wide.length == 0 ? Slots.ABSENT : wide[index - Slots.MASKED_FIELDS];
  }

  public FrozenMap<@Nullable Object> unknown() {
    return unknown;
  }
}
