package dev.kindsmith.josdk;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Selector;
import dev.kindsmith.josdk.internal.ControllerState;
import dev.kindsmith.josdk.internal.OwnedSet;
import dev.kindsmith.josdk.internal.OwnedSource;
import dev.kindsmith.josdk.internal.OwningPolicy;
import dev.kindsmith.josdk.internal.sdk.WorkflowOutline;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Deleter;
import io.javaoperatorsdk.operator.api.reconciler.dependent.EventSourceReferencer;
import io.javaoperatorsdk.operator.api.reconciler.dependent.ReconcileResult;
import io.javaoperatorsdk.operator.processing.event.EventSourceRetriever;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@link OwnedResource} and {@link OwnedResources} have in common. Each object gets a mark of
 * its dependent and its primary, and is applied only when that would change it. An object that has
 * the mark and is no longer desired is deleted; no other ever is.
 *
 * <p>This is not the SDK's {@code Deleter}, for which the SDK would put a finalizer on every
 * primary. A subclass may declare that it is one, to have its objects deleted in the workflow's
 * order before the primary goes.
 *
 * @param <R> the output class of the objects' kind
 * @param <T> the output class of the primary's kind
 */
public abstract class OwningDependent<R extends K8sObject, T extends K8sObject>
    extends KindDependent<R, T> implements EventSourceReferencer<Primary<T>> {
  private volatile @Nullable OwnedSource<R, Primary<T>> source;
  private @Nullable String cacheName;

  OwningDependent() {}

  OwningDependent(Class<R> type) {
    super(type);
  }

  /**
   * Whether a primary should have the objects. If not, they go, and {@code desired} is not called.
   */
  protected boolean isWanted(T primary) {
    return true;
  }

  /**
   * Whether to take over an existing object that this primary does not own. By default that is an
   * error, and the object is left alone. One that has another controller is never taken.
   */
  protected boolean adoptsExisting() {
    return false;
  }

  /**
   * Whether to delete an object and create it again when the server refuses a change as immutable,
   * and would take the new one, as with a Job's template. Whatever the object owns is deleted with
   * it.
   */
  protected boolean isRecreatedWhenImmutable() {
    return false;
  }

  /**
   * Whether an object is only ever created, and then left as it is, as a generated password must
   * be. One that a user made is used and watched, but neither changed nor deleted.
   */
  protected boolean isCreatedOnce() {
    return false;
  }

  /**
   * Narrows the cache, which holds the controller's marked objects of the kind, to those with these
   * labels. Each desired object must have them. Dependents with equal selectors share a cache.
   */
  protected Selector selector() {
    return Selector.parse("");
  }

  abstract List<? extends ArgsOf<R>> allDesired(T primary, Context<?> context);

  @Override
  public final ReconcileResult<R> reconcile(Primary<T> primary, Context<Primary<T>> context) {
    T owner = primary.objectIn(context);
    List<ReconcileResult<R>> results =
        new OwnedSet<>(source(), primary, owner)
            .reconcile(isWanted(owner) ? allDesired(owner, context) : List.of());
    remember(results.stream().flatMap(each -> each.getSingleResource().stream()).toList(), context);
    return ReconcileResult.aggregatedResult(results);
  }

  /** Deletes the objects that have this dependent's mark and this primary. */
  public final void delete(Primary<T> primary, Context<Primary<T>> context) {
    new OwnedSet<>(source(), primary, primary.object()).reconcile(List.of());
  }

  @Override
  public final synchronized Optional<EventSource<R, Primary<T>>> eventSource(
      EventSourceContext<Primary<T>> context) {
    if (source == null) {
      ControllerState controller = ControllerState.of(context);
      requireWithdrawable(controller.workflow());
      OwningPolicy policy =
          new OwningPolicy(isCreatedOnce(), adoptsExisting(), isRecreatedWhenImmutable());
      source = OwnedSource.of(controller, type(), name(), policy, selector(), cacheName);
      controller.dependents().add(this);
    }
    return Optional.of(source);
  }

  /**
   * Reads and writes through the cache of the {@link ObjectEventSource} of that name, if the
   * reconciler has one for this kind. Otherwise the dependents of a kind share a cache as usual.
   */
  @Override
  public final synchronized void useEventSourceWithName(String name) {
    cacheName = name;
  }

  /** Does nothing, since {@link #eventSource} has already found the cache. */
  @Override
  public final void resolveEventSource(EventSourceRetriever<Primary<T>> sources) {}

  @Override
  final List<R> find(Primary<T> primary) {
    return source().isRunning() ? source().objectsOf(primary) : List.of();
  }

  @Override
  final void withdraw(Primary<T> primary, Context<?> context) {
    OwnedSource<R, Primary<T>> active = source;
    if (active != null && active.isRunning()) {
      new OwnedSet<>(active, primary, primary.object()).reconcile(List.of());
      remember(List.of(), context);
    }
  }

  /** The SDK tells only a {@code Deleter} of a failed precondition; {@link Withdrawal} tells us. */
  private void requireWithdrawable(WorkflowOutline workflow) {
    if (!(this instanceof Deleter<?>)
        && workflow.step(name()).filter(workflow::canWithdraw).isPresent()
        && workflow
            .reconcilerClass()
            .filter(type -> !PrimaryReconciler.class.isAssignableFrom(type))
            .isPresent()) {
      throw new IllegalStateException(
          name()
              + " would keep its objects when a condition of the workflow fails. Have the reconciler"
              + " extend PrimaryReconciler, or override isWanted, or declare the dependent a Deleter.");
    }
  }

  private OwnedSource<R, Primary<T>> source() {
    return Optional.ofNullable(source).orElseThrow(this::notRegistered);
  }
}
