package dev.kindsmith.cel.cost;

/** The least and the most characters, bytes, items or entries that a value can have. */
record Extent(long least, long most) {
  static final Extent UNKNOWN = new Extent(0, Long.MAX_VALUE);

  static Extent exactly(long size) {
    return new Extent(size, size);
  }

  static Extent upTo(long size) {
    return new Extent(0, size);
  }

  Extent or(Extent other) {
    return new Extent(Math.min(least, other.least), Math.max(most, other.most));
  }

  Extent plus(Extent other) {
    return new Extent(Tariff.plus(least, other.least), Tariff.plus(most, other.most));
  }
}
