package dev.kindsmith.testing.internal.store;

/**
 * Where an object is stored, whatever the version in which it is read.
 *
 * @param resource the plural and the group, such as {@code deployments.apps}
 * @param namespace empty for a cluster-scoped object
 */
public record ObjectKey(String resource, String namespace, String name) {
  /** The text by which a server orders the objects of one resource. */
  public String position() {
    return namespace.isEmpty() ? name : namespace + "/" + name;
  }
}
