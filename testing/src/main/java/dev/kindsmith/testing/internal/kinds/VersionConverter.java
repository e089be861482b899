package dev.kindsmith.testing.internal.kinds;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives an object in another version of its kind. An object is stored in the version in which it
 * was last written, and every change of version goes through here.
 */
public interface VersionConverter {
  /** The object as the target has it. The object is in another version, and must not be changed. */
  Map<String, @Nullable Object> convert(Map<String, @Nullable Object> object, HostedKind target);
}
