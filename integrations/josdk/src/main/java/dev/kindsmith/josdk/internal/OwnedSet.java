package dev.kindsmith.josdk.internal;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.reconciler.dependent.ReconcileResult;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Brings all the objects of one dependent and one primary in line with what is desired. */
public final class OwnedSet<R extends K8sObject> {
  private final OwnedSource<R, ?> source;
  private final HasMetadata primary;
  private final K8sObject owner;

  /** The owner is the primary in its immutable form. */
  public OwnedSet(OwnedSource<R, ?> source, HasMetadata primary, K8sObject owner) {
    this.source = source;
    this.primary = primary;
    this.owner = owner;
  }

  /**
   * Writes each desired object, and then deletes the marked ones that are not among them. One that
   * fails does not hold up the others, but then nothing is deleted: it may be the successor of an
   * old object.
   */
  public List<ReconcileResult<R>> reconcile(List<? extends ArgsOf<R>> desired) {
    List<Intent<R>> intents =
        desired.stream().map(args -> new Intent<R>(args, source, primary, owner)).toList();
    Set<ResourceID> ids = new HashSet<>();
    for (Intent<R> intent : intents) {
      if (!ids.add(intent.id())) {
        throw new IllegalStateException(
            "%s desires two objects called %s.".formatted(source.name(), intent.id().getName()));
      }
    }
    List<ReconcileResult<R>> results = new ArrayList<>();
    List<RuntimeException> failures = new ArrayList<>();
    Set<ResourceID> unmarked = new HashSet<>();
    for (Intent<R> intent : intents) {
      try {
        source.cache.include(intent.id(), owner.metadata().uid().orElseThrow());
        results.add(new OwnedObject<>(source, primary, owner, intent, unmarked::add).reconcile());
      } catch (PrimaryDeletedException deleted) {
        throw deleted;
      } catch (RuntimeException failure) {
        failures.add(failure);
      }
    }
    source.unmarked.keepOnly(ResourceID.fromResource(primary), unmarked);
    if (!failures.isEmpty()) {
      failures.stream().skip(1).forEach(failures.get(0)::addSuppressed);
      throw failures.get(0);
    }
    if (source.controller.finalizers().isOrphaning(primary)) {
      return results;
    }
    prune(ids);
    Set<RemoteObjects.Place> places = new HashSet<>();
    intents.stream()
        .filter(Intent::isRemote)
        .forEach(each -> places.add(placeOf(source, each.id())));
    source.controller.remoteObjects().keepOnly(primary, source.mark, places);
    return results;
  }

  static RemoteObjects.Place placeOf(OwnedSource<?, ?> source, ResourceID object) {
    ResourceType<?> kind = ResourceType.of(source.cache.type());
    return new RemoteObjects.Place(
        source.mark.dependent(), kind.apiVersion(), kind.kind(), object.getNamespace().orElse(""));
  }

  private void prune(Set<ResourceID> desired) {
    List<R> surplus =
        source.ownedBy(primary).stream()
            .filter(object -> !desired.contains(KindCache.idOf(object)))
            .toList();
    if (surplus.stream().anyMatch(object -> object.metadata().deletionTimestamp().isEmpty())) {
      // If the primary was just deleted with the orphan policy, its objects are meant to stay.
      source.controller.requireAlive(primary);
    }
    for (R object : surplus) {
      Deletion.ifStill(
          source.cache.near(KindCache.idOf(object)),
          object,
          latest -> source.mark.isOn(latest) && Tie.between(latest, primary) == Tie.CONTROLLED);
    }
  }
}
