package dev.kindsmith.common.schema;

/** How a server-side apply merges a list: its {@code x-kubernetes-list-type}. */
public enum ListType {
  /** Whole. */
  ATOMIC,
  /** By value. */
  SET,
  /** By the items' keys. */
  MAP
}
