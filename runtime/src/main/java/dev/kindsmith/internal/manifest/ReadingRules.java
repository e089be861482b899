package dev.kindsmith.internal.manifest;

/**
 * How one call of a reader judges what it reads.
 *
 * @param isStrict whether an unknown field is a problem
 * @param lints whether repeated keys and broken constraints are problems too
 * @param skipsOtherFiles whether a file that is plainly no manifest is passed over
 */
public record ReadingRules(
    KnownKinds kinds, boolean isStrict, boolean lints, boolean skipsOtherFiles) {}
