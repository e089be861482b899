package dev.kindsmith.josdk.internal;

/** The answers of a dependent's methods of the same names. */
public record OwningPolicy(
    boolean isCreatedOnce, boolean adoptsExisting, boolean isRecreatedWhenImmutable) {}
