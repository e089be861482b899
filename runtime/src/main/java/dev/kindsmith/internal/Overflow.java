package dev.kindsmith.internal;

import org.jspecify.annotations.Nullable;

/** What does not fit the presence mask: a wide type's later fields, and unknown fields. */
final class Overflow {
  static final Overflow NONE = new Overflow(Packed.NO_SLOTS, FrozenMap.empty());

  /** The fields from {@link Packed#MASKED_FIELDS} on, unpacked. Empty if none was ever set. */
  final @Nullable Object[] wide;

  private final FrozenMap<@Nullable Object> unknown;

  Overflow(@Nullable Object[] wide, FrozenMap<@Nullable Object> unknown) {
    this.wide = wide;
    this.unknown = unknown;
  }

  @Nullable Object field(int index) {
    return wide.length == 0 ? Slots.ABSENT : wide[index - Packed.MASKED_FIELDS];
  }

  FrozenMap<@Nullable Object> unknown() {
    return unknown;
  }
}
