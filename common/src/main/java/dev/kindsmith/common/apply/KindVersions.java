package dev.kindsmith.common.apply;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The versions of one kind. Each manager's fields are named in the version that it wrote. */
public interface KindVersions {
  /** The layout of the kind in a version. */
  MergeLayout layout(String apiVersion);

  /** The object in a version, which may be its own. The object must not be changed. */
  Map<String, @Nullable Object> convert(Map<String, @Nullable Object> object, String apiVersion);

  /** For a kind whose fields are taken to have the same names in every version. */
  static KindVersions alike(MergeLayout layout) {
    return new KindVersions() {
      @Override
      public MergeLayout layout(String apiVersion) {
        return layout;
      }

      @Override
      public Map<String, @Nullable Object> convert(
          Map<String, @Nullable Object> object, String apiVersion) {
        return object;
      }
    };
  }
}
