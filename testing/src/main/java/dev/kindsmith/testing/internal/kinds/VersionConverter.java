package dev.kindsmith.testing.internal.kinds;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives an object in another version of its kind. It stands in for a conversion webhook. */
public interface VersionConverter {
  /** Whether it has been told how to convert the kind. */
  boolean knows(HostedKind kind);

  /** The object as the target has it. The object is in another version, and must not be changed. */
  Map<String, @Nullable Object> convert(Map<String, @Nullable Object> object, HostedKind target);
}
