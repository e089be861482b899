package dev.kindsmith.common.schema;

/**
 * What an object's {@code apiVersion} and {@code kind} name.
 *
 * @param group empty for the core group
 */
public record GroupVersionKind(String group, String version, String kind) {
  /** Splits an apiVersion such as {@code apps/v1}, or {@code v1} for the core group. */
  public static GroupVersionKind of(String apiVersion, String kind) {
    int slash = apiVersion.indexOf('/');
    return new GroupVersionKind(
        apiVersion.substring(0, Math.max(0, slash)), apiVersion.substring(slash + 1), kind);
  }

  /** The group of an apiVersion. */
  public static String groupOf(String apiVersion) {
    return of(apiVersion, "").group;
  }

  /** The group and the version, as objects spell them. */
  public String apiVersion() {
    // Every resource class asks as it is loaded, and the first + of a JVM takes milliseconds.
    return group.isEmpty() ? version : String.join("/", group, version);
  }

  /** What all versions of the kind share, such as {@code apps/Deployment}, or just {@code Pod}. */
  public String groupKind() {
    return group.isEmpty() ? kind : group + "/" + kind;
  }

  @Override
  public String toString() {
    return apiVersion() + " " + kind;
  }
}
