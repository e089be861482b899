package dev.kindsmith.josdk.internal;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.meta.v1.StatusCause;
import dev.kindsmith.meta.v1.StatusDetails;
import dev.kindsmith.operator.Owners;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.reconciler.dependent.ReconcileResult;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Brings one object in line with its intent. Every write is guarded by the version that was judged,
 * so none can land on an object that a user made, or that was orphaned, in the meantime.
 *
 * @param onUnmarked hears that the object exists and stays without the mark
 */
record OwnedObject<R extends K8sObject>(
    OwnedSource<R, ?> source,
    HasMetadata primary,
    K8sObject owner,
    Intent<R> intent,
    Consumer<ResourceID> onUnmarked) {
  private static final int ATTEMPTS = 5;

  /**
   * A server has no reason code for an immutable field. It says "field is immutable" of a Job, "may
   * not change" of a Service, "updates ... are forbidden" of a StatefulSet, and quotes a CRD's
   * rule.
   */
  private static final Pattern IMMUTABILITY =
      Pattern.compile(
          "immutable|chang|modif|updat|== oldSelf|oldSelf ==", Pattern.CASE_INSENSITIVE);

  /**
   * No stored object has this version, and a server ignores the version of an apply that creates.
   * As a guard it therefore lets an apply create an object, but never change one.
   */
  private static final K8sObject ABSENT =
      GenericResource.fromMap(
          Map.of("apiVersion", "v1", "kind", "Absent", "metadata", Map.of("resourceVersion", "1")));

  ReconcileResult<R> reconcile() {
    Optional<R> live =
        source.cache.get(intent.id()).or(() -> isLikelyNew() ? Optional.empty() : fetch());
    for (int attempt = 1; ; attempt++) {
      try {
        return live.map(this::update).orElseGet(() -> ReconcileResult.resourceCreated(create()));
      } catch (StatusException.Conflict | StatusException.AlreadyExists overtaken) {
        if (attempt == ATTEMPTS) {
          throw overtaken;
        }
        live = fetch();
      }
    }
  }

  /**
   * A create fails harmlessly if the name is taken, so asking first would only double the requests.
   * But a user may well make an object that is created once, and a remote one costs a finalizer.
   */
  private boolean isLikelyNew() {
    return !source.policy.isCreatedOnce()
        && !intent.isRemote()
        && !source.unmarked.isFollowed(intent.id());
  }

  private R create() {
    return whileOwnable(
        () ->
            source.policy.isCreatedOnce()
                ? source.cache.write(intent.id(), server -> server.create(intent.args()))
                : applyOver(ABSENT));
  }

  private ReconcileResult<R> update(R live) {
    Tie tie = Tie.between(live, primary);
    Optional<String> obstacle = obstacle(live, tie);
    boolean isTerminating = live.metadata().deletionTimestamp().isPresent();
    if (obstacle.isPresent() || (isTerminating && !source.mark.isOn(live))) {
      // The cache does not hold this object, and its deletion is what lets the dependent go on.
      onUnmarked.accept(intent.id());
      if (source.unmarked.follow(ResourceID.fromResource(primary), intent.id()).isEmpty()) {
        return ReconcileResult.resourceCreated(create());
      } else if (obstacle.isPresent() && !source.policy.isCreatedOnce()) {
        throw refusal(live, obstacle.get());
      }
      return ReconcileResult.noOperation(live);
    }
    if (intent.isRemote() && !source.controller.remoteObjects().isRecorded(primary, place())) {
      whileOwnable(() -> live);
    }
    if (isTerminating || isAsDesired(live)) {
      return ReconcileResult.noOperation(live);
    }
    if (tie != Tie.CONTROLLED) {
      // The garbage collector takes the reference off when it orphans an object. Putting that back
      // for a primary that is gone would have the object deleted.
      source.controller.requireAlive(primary);
    }
    return ReconcileResult.resourceUpdated(
        whileOwnable(
            () ->
                source.policy.isCreatedOnce()
                    ? send(Patches.merge(live, intent.claiming(live)).guardedBy(live))
                    : applyOrRecreate(live)));
  }

  private boolean isAsDesired(R live) {
    if (source.policy.isCreatedOnce()) {
      return intent.claiming(live).equals(live);
    }
    SettledObjects.Wish wish = wish();
    if (!source.settled.has(live, wish)
        && ManagedFields.wouldChange(live, manager(), intent.args())) {
      return false;
    }
    source.settled.add(live, wish);
    return true;
  }

  private SettledObjects.Wish wish() {
    return SettledObjects.Wish.of(primary.getMetadata().getUid(), intent.desired());
  }

  /** Why this dependent may not write an existing object. */
  private Optional<String> obstacle(R live, Tie tie) {
    return switch (tie) {
      case CONTROLLED, OWNED ->
          siblingOf(live).map(name -> "It belongs to the dependent " + name + ".");
      case TAKEN ->
          Owners.controllerOf(live)
              .map(other -> "It is controlled by the " + other.kind() + " " + other.name() + ".");
      case NONE ->
          remoteOwnerOf(live.metadata())
              .map(other -> "It is owned by " + other.getName() + ".")
              .or(
                  () ->
                      Optional.of(
                              "It exists and is not owned by this %s. Delete it, choose another name, or override adoptsExisting in %s."
                                  .formatted(owner.kind(), source.name()))
                          .filter(reason -> !source.policy.adoptsExisting()));
    };
  }

  /** The other dependent of this controller whose mark the object has. */
  private Optional<String> siblingOf(R live) {
    if (source.mark.isOn(live)) {
      return Optional.empty();
    }
    return source.controller.dependents().stream()
        .map(dependent -> dependent.name())
        .filter(name -> !name.equals(source.name()) && Mark.of(manager(), name).isOn(live))
        .findFirst();
  }

  /** The primary that owns the object by its mark alone, unless that is known to be gone. */
  private Optional<ResourceID> remoteOwnerOf(ObjectMeta live) {
    boolean isOfThisController =
        source.mark.controller().equals(live.labels().get(Mark.CONTROLLER));
    return Mark.primaryOf(live)
        .filter(other -> source.policy.adoptsExisting() && Tie.isRemote(intent.id(), other.id()))
        .filter(
            other ->
                !isOfThisController
                    || source
                        .controller
                        .fetchPrimary(other.id())
                        .filter(found -> found.getMetadata().getUid().equals(other.uid()))
                        .isPresent())
        .map(Mark.PrimaryName::id);
  }

  private IllegalStateException refusal(R live, String reason) {
    String message = "Cannot take over the %s %s. %s".formatted(live.kind(), name(), reason);
    source.controller.events().warning(owner, "NotOwned", message);
    return new IllegalStateException(message);
  }

  private R applyOrRecreate(R seen) {
    R live = handOver(seen);
    try {
      return apply(live);
    } catch (StatusException.Invalid refusal) {
      if (source.policy.isRecreatedWhenImmutable()
          && isAboutImmutability(refusal)
          && isValidAsNew()) {
        return recreate(live);
      }
      throw refusal;
    }
  }

  private R apply(R live) {
    try {
      return applyOver(live);
    } catch (StatusException.Invalid refusal) {
      if (!Emptying.mayExplain(refusal)) {
        throw refusal;
      }
      PatchBody patch = Emptying.patch(live, manager(), intent.args());
      R emptied =
          source.cache.write(
              intent.id(),
              server ->
                  server.withFieldManager(Emptying.managerFor(manager())).patch(name(), patch));
      return applyOver(handOver(emptied));
    }
  }

  private R applyOver(K8sObject seen) {
    R applied = send(Patches.apply(intent.args()).guardedBy(seen));
    source.settled.add(applied, wish());
    return applied;
  }

  private R handOver(R live) {
    return Handover.beforeApply(live, manager(), intent.args(), primary.getMetadata().getUid())
        .map(this::send)
        .orElse(live);
  }

  /**
   * Whether every cause says that a field cannot change. A refusal to shrink a volume or to lower a
   * version is about the new value, and must not get the object deleted.
   */
  private static boolean isAboutImmutability(StatusException.Invalid refusal) {
    List<StatusCause> causes =
        refusal.status().details().map(StatusDetails::causes).orElse(List.of());
    return !causes.isEmpty()
        && causes.stream()
            .allMatch(cause -> IMMUTABILITY.matcher(cause.message().orElse("")).find());
  }

  /** A server validates a new object before it finds that the name is taken. */
  private boolean isValidAsNew() {
    try {
      server().dryRun().create(intent.args());
      return true;
    } catch (StatusException refusal) {
      return refusal instanceof StatusException.AlreadyExists;
    }
  }

  /** An object that a finalizer holds back is returned; its deletion then causes another run. */
  private R recreate(R live) {
    source.controller.requireAlive(primary);
    Deletion.exactly(server(), live.metadata());
    return fetch().orElseGet(this::create);
  }

  /**
   * Runs a write. For a remote object, the primary first gets the finalizer that will delete it.
   */
  private R whileOwnable(Supplier<R> write) {
    return intent.isRemote()
        ? source.controller.remoteObjects().recording(primary, place(), write)
        : write.get();
  }

  private R send(PatchBody body) {
    return source.cache.write(intent.id(), server -> server.force().patch(name(), body));
  }

  private Optional<R> fetch() {
    return server().get(name());
  }

  private Resources<R> server() {
    return source.cache.near(intent.id());
  }

  private RemoteObjects.Place place() {
    return OwnedSet.placeOf(source, intent.id());
  }

  private String name() {
    return intent.id().getName();
  }

  private String manager() {
    return source.controller.manager();
  }
}
