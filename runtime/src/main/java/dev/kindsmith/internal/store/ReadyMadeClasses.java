package dev.kindsmith.internal.store;

import dev.kindsmith.common.builtin.Minors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Guards against the built-in classes of two minors, which share their names, being mixed. */
final class ReadyMadeClasses {
  private static final String PACKAGES = "dev.kindsmith.kubernetes.";

  /** Each minor's file has a name of its own, so that both survive being merged into one jar. */
  private static final String MARKER = "META-INF/kindsmith/kubernetes-";

  private static final Map<ClassLoader, List<String>> ARTIFACTS = new WeakHashMap<>();

  private ReadyMadeClasses() {}

  /** Throws an error, which unlike an exception leaves a class's initializer unwrapped. */
  static void requireOneMinor(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    if (loader == null || !type.getName().startsWith(PACKAGES)) {
      return;
    }
    List<String> artifacts = artifactsOf(loader);
    if (artifacts.size() > 1) {
      throw new LinkageError(
          "The class path has "
              + String.join(" and ", artifacts)
              + ", whose classes have the same names. Keep one Kubernetes minor, and exclude the"
              + " rest from the dependencies that bring them.");
    }
  }

  private static synchronized List<String> artifactsOf(ClassLoader loader) {
    List<String> found = ARTIFACTS.get(loader);
    if (found == null) {
      found = new ArrayList<>();
      for (int minor = Minors.OLDEST_SHIPPED; minor <= Minors.LATEST; minor++) {
        if (loader.getResource(MARKER.concat(Minors.text(minor))) != null) {
          found.add("kindsmith-kubernetes-".concat(Minors.text(minor)));
        }
      }
      ARTIFACTS.put(loader, found);
    }
    return found;
  }
}
