package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.josdk.internal.ControllerState;
import dev.kindsmith.josdk.internal.ReferenceSource;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.dependent.ReconcileResult;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object that a primary names but does not own, such as a user's Secret. List the class in the
 * SDK's {@code Workflow}, and read the object with {@link Dependents#get}. The primary is
 * reconciled when the object comes, changes or goes. It is never written, and it is watched and
 * kept in memory only while a primary names it.
 *
 * @param <R> the output class of the object's kind
 * @param <T> the output class of the primary's kind
 */
public abstract class Referenced<R extends K8sObject, T extends K8sObject>
    extends KindDependent<R, T> {
  private volatile @Nullable ReferenceSource<R, Primary<T>> source;

  /** For a class that names the kind in its {@code extends} clause. */
  protected Referenced() {}

  /** For a generic subclass. */
  protected Referenced(Class<R> type) {
    super(type);
  }

  /** The name of the object, if the primary names one. */
  protected abstract Optional<String> name(T primary);

  /**
   * The namespace of the object, by default the primary's. A cluster-scoped kind ignores it. If it
   * comes from the spec, whoever may write a primary can have the operator read any namespace.
   */
  protected Optional<String> namespace(T primary) {
    return primary.metadata().namespace();
  }

  @Override
  public final ReconcileResult<R> reconcile(Primary<T> primary, Context<Primary<T>> context) {
    List<R> found = List.copyOf(source().getSecondaryResources(primary));
    remember(found, context);
    return ReconcileResult.aggregatedResult(
        found.stream().map(ReconcileResult::noOperation).toList());
  }

  @Override
  public final synchronized Optional<EventSource<R, Primary<T>>> eventSource(
      EventSourceContext<Primary<T>> context) {
    if (source == null) {
      ControllerState controller = ControllerState.of(context);
      source = new ReferenceSource<>(controller, type(), name(), this::target);
      controller.dependents().add(this);
    }
    return Optional.of(source);
  }

  @Override
  final List<R> find(Primary<T> primary) {
    return source().isRunning() ? List.copyOf(source().getSecondaryResources(primary)) : List.of();
  }

  @Override
  final boolean isMissing(Primary<T> primary, Context<?> context) {
    return objects(primary, context).isEmpty() && target(primary).isPresent();
  }

  @Override
  final void withdraw(Primary<T> primary, Context<?> context) {
    Optional.ofNullable(source).ifPresent(active -> active.forget(primary));
    remember(List.of(), context);
  }

  private Optional<ResourceID> target(Primary<T> primary) {
    T object = primary.object();
    return name(object)
        .filter(name -> !name.isEmpty())
        .map(name -> new ResourceID(name, namespaceFor(object)));
  }

  private @Nullable String namespaceFor(T primary) {
    if (!ResourceType.of(type()).isNamespaced()) {
      return null;
    }
    return namespace(primary)
        .filter(namespace -> !namespace.isEmpty())
        .orElseThrow(
            () ->
                new IllegalStateException(
                    name() + " has no namespace for its object. Override namespace to give one."));
  }

  private ReferenceSource<R, Primary<T>> source() {
    return Optional.ofNullable(source).orElseThrow(this::notRegistered);
  }
}
