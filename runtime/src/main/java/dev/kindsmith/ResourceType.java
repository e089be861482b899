package dev.kindsmith;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.store.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a generated kind lives in the API.
 *
 * @param <T> the kind's output class
 */
public final class ResourceType<T extends K8sObject> {
  private final Class<T> type;
  private final TypeSchema schema;

  private ResourceType(Class<T> type, TypeSchema schema) {
    this.type = type;
    this.schema = schema;
  }

  /**
   * The facts about a generated class.
   *
   * @throws IllegalArgumentException if the class is not a generated kind
   */
  public static <T extends K8sObject> ResourceType<T> of(Class<T> type) {
    TypeSchema schema = Shape.of(type).schema();
    if (!schema.isResource()) {
      throw new IllegalArgumentException(type.getName() + " does not stand for one kind.");
    }
    return new ResourceType<>(type, schema);
  }

  /** The facts about the kind that the Args create. */
  public static <T extends K8sObject> ResourceType<T> of(ArgsOf<T> args) {
    return ofVariant(args);
  }

  /** The facts about the kind that the Patch changes. */
  public static <T extends K8sObject> ResourceType<T> of(PatchOf<T> patch) {
    return ofVariant(patch);
  }

  @SuppressWarnings("unchecked") // Each Args and Patch class names its own output class.
  private static <T extends K8sObject> ResourceType<T> ofVariant(Object object) {
    return of((Class<T>) Shape.ofObject(object).as(Variant.OUTPUT).type());
  }

  /** The output class. */
  public Class<T> type() {
    return type;
  }

  /** The API group; empty for the core group. */
  public String group() {
    return text(Facet.GROUP);
  }

  /** The version within the group. */
  public String version() {
    return text(Facet.VERSION);
  }

  /** The group and version as objects spell them, such as {@code apps/v1}. */
  public String apiVersion() {
    return schema.apiVersion();
  }

  /** The kind. */
  public String kind() {
    return text(Facet.KIND);
  }

  /** The name in URLs. */
  public String plural() {
    return text(Facet.PLURAL);
  }

  /** Whether objects live in a namespace. */
  public boolean isNamespaced() {
    return !schema.facets().has(Facet.CLUSTER_SCOPED);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ResourceType<?> that && type == that.type;
  }

  @Override
  public int hashCode() {
    return type.hashCode();
  }

  @Override
  public String toString() {
    return apiVersion() + " " + kind();
  }

  private String text(Facet facet) {
    return Objects.requireNonNull(schema.facets().get(facet));
  }
}
