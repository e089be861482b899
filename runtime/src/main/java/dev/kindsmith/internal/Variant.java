package dev.kindsmith.internal;

/** Which of a type's three classes a shape describes. */
public enum Variant {
  OUTPUT,
  ARGS,
  PATCH
}
