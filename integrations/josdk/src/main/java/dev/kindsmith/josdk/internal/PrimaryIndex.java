package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Which cached objects concern which primaries, by a user's mapper. An informer's own index will
 * not do: it assumes that the answer depends on the object alone, but a mapper often searches the
 * primaries for those that name the object.
 */
public final class PrimaryIndex<R extends K8sObject> {
  private static final System.Logger LOG = System.getLogger("dev.kindsmith.josdk");

  private final KindCache<R> cache;
  private final Function<? super R, Set<ResourceID>> mapper;
  private final Map<ResourceID, Set<ResourceID>> primariesByObject = new HashMap<>();
  private final Map<ResourceID, Set<ResourceID>> objectsByPrimary = new HashMap<>();
  private volatile boolean isOutdated = true;

  public PrimaryIndex(KindCache<R> cache, Function<? super R, Set<ResourceID>> mapper) {
    this.cache = cache;
    this.mapper = mapper;
  }

  /** Has the next lookup ask the mapper about every object again. */
  public void invalidate() {
    isOutdated = true;
  }

  /** Follows a change, and returns the primaries that the object concerns or did concern. */
  public synchronized Set<ResourceID> update(CacheChange<R> change) {
    ResourceID id = KindCache.idOf(change.after());
    Set<ResourceID> concerned = new HashSet<>(primariesByObject.getOrDefault(id, Set.of()));
    concerned.addAll(primariesOf(change.before()));
    concerned.addAll(primariesOf(change.after()));
    // The cache may be ahead of this event, and the index follows the cache.
    put(id, cache.get(id).map(this::primariesOf).orElse(Set.of()));
    return concerned;
  }

  public synchronized Set<R> objectsOf(ResourceID primary) {
    if (isOutdated) {
      isOutdated = false;
      primariesByObject.clear();
      objectsByPrimary.clear();
      cache.all().forEach(object -> put(KindCache.idOf(object), primariesOf(object)));
    }
    return objectsByPrimary.getOrDefault(primary, Set.of()).stream()
        .flatMap(id -> cache.get(id).stream())
        .filter(object -> primariesOf(object).contains(primary))
        .collect(Collectors.toUnmodifiableSet());
  }

  private void put(ResourceID object, Set<ResourceID> primaries) {
    for (ResourceID old : primariesByObject.getOrDefault(object, Set.of())) {
      objectsByPrimary.computeIfPresent(
          old, (key, objects) -> objects.remove(object) && objects.isEmpty() ? null : objects);
    }
    primaries.forEach(
        primary -> objectsByPrimary.computeIfAbsent(primary, key -> new HashSet<>()).add(object));
    primariesByObject.compute(object, (key, old) -> primaries.isEmpty() ? null : primaries);
  }

  /** An object on which the mapper throws must not fail the primaries that it does not concern. */
  private Set<ResourceID> primariesOf(R object) {
    try {
      return Set.copyOf(mapper.apply(object));
    } catch (RuntimeException e) {
      LOG.log(System.Logger.Level.ERROR, "The mapper threw for " + KindCache.idOf(object), e);
      return Set.of();
    }
  }
}
