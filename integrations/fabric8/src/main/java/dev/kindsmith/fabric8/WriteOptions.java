package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What holds for every write of a {@link Resources}.
 *
 * @param manager empty to leave the field manager to the server
 * @param caches of the informers that are to see the writes at once
 */
record WriteOptions<T extends K8sObject>(
    Set<WriteOptions.Flag> flags, String manager, List<OwnWrites<T>> caches) {
  enum Flag {
    DRY_RUN,
    FORCE,
    LENIENT,
    /** The caller gave a selector with no terms, which a server takes to pick every object. */
    BLANK_SELECTOR
  }

  static <T extends K8sObject> WriteOptions<T> none() {
    return new WriteOptions<>(Set.of(), "", List.of());
  }

  boolean has(Flag flag) {
    return flags.contains(flag);
  }

  WriteOptions<T> with(Flag flag) {
    return new WriteOptions<>(
        Stream.concat(flags.stream(), Stream.of(flag)).collect(Collectors.toUnmodifiableSet()),
        manager,
        caches);
  }

  WriteOptions<T> managedBy(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("A field manager needs a name.");
    }
    return new WriteOptions<>(flags, name, caches);
  }

  WriteOptions<T> seenBy(OwnWrites<T> cache) {
    return new WriteOptions<>(
        flags, manager, Stream.concat(caches.stream(), Stream.of(cache)).toList());
  }

  /** The caches that should show a write. A dry run stores nothing, so no cache shows one. */
  List<OwnWrites<T>> witnesses() {
    return has(Flag.DRY_RUN) ? List.of() : caches;
  }
}
