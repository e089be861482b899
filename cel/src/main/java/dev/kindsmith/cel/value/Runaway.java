package dev.kindsmith.cel.value;

/**
 * Ends a rule that has spent its budget. It is an Error because CEL lets {@code ||} and {@code
 * exists} absorb an exception and go on.
 */
public final class Runaway extends Error {
  /** The most characters and items that one run of a rule may build, whatever they cost. */
  public static final long MOST_BUILT = 1 << 26;

  private static final long serialVersionUID = 1;

  public Runaway() {
    super(null, null, false, false);
  }

  /** Stops the rule before it builds something of this size, if that is too much. */
  public static void unlessRoomFor(long size) {
    if (size > MOST_BUILT) {
      throw new Runaway();
    }
  }
}
