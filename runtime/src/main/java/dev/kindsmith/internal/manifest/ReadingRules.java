package dev.kindsmith.internal.manifest;

/**
 * How one call of a reader judges what it reads.
 *
 * @param isStrict whether an unknown field is a problem
 * @param skipsOtherFiles whether a file that is plainly no manifest is passed over
 */
public record ReadingRules(
    KnownKinds kinds, boolean isStrict, Purpose purpose, boolean skipsOtherFiles) {
  /** What the objects are read for. */
  public enum Purpose {
    /**
     * To be used as kubectl would use them. A template is a problem, since objects would be
     * missing.
     */
    READ,
    /** To be changed in their files. A template is a problem here too, and so is a repeated key. */
    EDIT,
    /**
     * To be judged. A repeated key and a broken constraint are problems, and a template is skipped.
     */
    LINT
  }

  boolean findsRepeatedKeys() {
    return purpose != Purpose.READ;
  }
}
