package dev.kindsmith;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A change to a {@code T}. Only generated Patch classes implement this. {@link
 * ResourceType#of(PatchOf)} and {@link K8sObjects#metadataOf(PatchOf)} give their kind and
 * metadata.
 *
 * @param <T> the output class
 */
public interface PatchOf<T> {
  /** A deep, read-only view of plain JSON values, keyed by wire name. A null is a removal. */
  Map<String, @Nullable Object> asMap();
}
