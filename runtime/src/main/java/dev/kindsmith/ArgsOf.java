package dev.kindsmith;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to create a {@code T}. Only generated Args classes implement this. {@link
 * ResourceType#of(ArgsOf)}, {@link K8sObjects#metadataOf(ArgsOf)} and {@link K8sObjects#toOutput}
 * give their kind, their metadata and the {@code T}.
 *
 * @param <T> the output class
 */
public interface ArgsOf<T> {
  /** A deep, read-only view of plain JSON values, keyed by wire name. */
  Map<String, @Nullable Object> asMap();
}
