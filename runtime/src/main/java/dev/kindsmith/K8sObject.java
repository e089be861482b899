package dev.kindsmith;

import dev.kindsmith.meta.v1.ObjectMeta;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of a top-level kind: a generated output class, or a {@link GenericResource}. */
public interface K8sObject {
  /** The API group and version, such as {@code apps/v1}. */
  String apiVersion();

  /** The kind, such as {@code Deployment}. */
  String kind();

  /** The object's metadata, which is empty if there was none. */
  ObjectMeta metadata();

  /** A deep, read-only view of plain JSON values, keyed by wire name. */
  Map<String, @Nullable Object> asMap();
}
