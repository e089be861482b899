package dev.kindsmith.common.schema;

import org.jspecify.annotations.Nullable;

/** An object type, and the way to the types that its fields mention. */
public interface ObjectType {
  /** The type's fields and facets: the same instance on each call. */
  TypeSchema schema();

  /** The type behind a struct that one of the fields mentions, or null if it is not known. */
  @Nullable ObjectType resolve(ValueType type);
}
