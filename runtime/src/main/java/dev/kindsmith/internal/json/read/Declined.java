package dev.kindsmith.internal.json.read;

/** The fast decoder met something that it cannot prove right, and leaves it to Jackson. */
final class Declined extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Declined() {
    super(null, null, false, false);
  }
}
