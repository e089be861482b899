package dev.kindsmith.internal.value;

/** What the codec refuses. etcd stores at most 1.5 MiB for an object, far below all of these. */
public final class Limits {
  /** Levels of objects and arrays. */
  public static final int DEPTH = 1000;

  /** Characters in one string. */
  public static final int STRING_LENGTH = 16 * 1024 * 1024;

  /** Characters in one number or quantity. */
  public static final int NUMBER_LENGTH = 1000;

  /** The size of a quantity's decimal exponent. */
  public static final int QUANTITY_EXPONENT = 1000;

  private Limits() {}

  /** The depth one level further in. */
  public static int deeper(int depth) {
    if (depth >= DEPTH) {
      throw new Mismatch("nested more than " + DEPTH + " levels deep");
    }
    return depth + 1;
  }
}
