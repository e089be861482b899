package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import java.util.List;
import java.util.stream.Stream;

/**
 * What holds for every write of a {@link Resources}.
 *
 * @param manager empty to leave the field manager to the server
 * @param caches of the informers that are to see the writes at once
 */
record WriteOptions<T extends K8sObject>(
    boolean isDryRun, boolean isForced, String manager, List<OwnWrites<T>> caches) {
  static <T extends K8sObject> WriteOptions<T> none() {
    return new WriteOptions<>(false, false, "", List.of());
  }

  WriteOptions<T> dryRun() {
    return new WriteOptions<>(true, isForced, manager, caches);
  }

  WriteOptions<T> forced() {
    return new WriteOptions<>(isDryRun, true, manager, caches);
  }

  WriteOptions<T> managedBy(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("A field manager needs a name.");
    }
    return new WriteOptions<>(isDryRun, isForced, name, caches);
  }

  WriteOptions<T> seenBy(OwnWrites<T> cache) {
    return new WriteOptions<>(
        isDryRun, isForced, manager, Stream.concat(caches.stream(), Stream.of(cache)).toList());
  }

  /** The caches that should show a write. A dry run stores nothing, so none shows that. */
  List<OwnWrites<T>> witnesses() {
    return isDryRun ? List.of() : caches;
  }
}
