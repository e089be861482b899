package dev.kindsmith.internal.manifest;

import dev.kindsmith.K8sList;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object of a top-level kind in any of its classes: an output, Args, a Patch or a generic
 * resource.
 */
public record WholeObject(
    Shape shape, Map<String, @Nullable Object> fields, GroupVersionKind kind) {
  /** Throws an {@link IllegalArgumentException} for any other value. */
  public static WholeObject of(Object object) {
    Shape shape = Shape.ofObject(Objects.requireNonNull(object, "object"));
    Map<String, @Nullable Object> fields = Plain.asMap((Slotted) object);
    if ((shape.schema().isResource() || shape.schema().isGeneric())
        && fields.get("apiVersion") instanceof String apiVersion
        && !apiVersion.isEmpty()
        && fields.get("kind") instanceof String kind
        && !kind.isEmpty()) {
      return new WholeObject(shape, fields, GroupVersionKind.of(apiVersion, kind));
    }
    throw new IllegalArgumentException(
        "This " + shape.name() + " is not one object with an apiVersion and a kind.");
  }

  /** The objects, with each list replaced by its items. */
  public static List<WholeObject> allOf(Iterable<?> objects) {
    List<WholeObject> all = new ArrayList<>();
    for (Object object : objects) {
      all.addAll(object instanceof K8sList<?> list ? allOf(list.items()) : List.of(of(object)));
    }
    return all;
  }

  /** The object's name, or empty text. */
  String name() {
    return Trees.text(fields, "metadata", "name");
  }

  /** The object's namespace, or empty text. */
  String namespace() {
    return Trees.text(fields, "metadata", "namespace");
  }

  /** Whether the object's class says so, which a generic resource's cannot. */
  boolean isClusterScoped() {
    return shape.schema().facets().has(Facet.CLUSTER_SCOPED);
  }

  @Override
  public String toString() {
    return kind.groupKind()
        + " \""
        + (namespace().isEmpty() ? "" : namespace() + "/")
        + name()
        + "\"";
  }
}
