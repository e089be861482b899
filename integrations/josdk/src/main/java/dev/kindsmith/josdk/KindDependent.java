package dev.kindsmith.josdk;

import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.kindsmith.K8sObject;
import dev.kindsmith.josdk.internal.sdk.CrdStandIn;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.api.reconciler.dependent.NameSetter;
import java.util.List;
import java.util.Optional;

/**
 * A step of the SDK's workflow that is about objects of one generated kind. Extend {@link
 * OwnedResource}, {@link OwnedResources} or {@link Referenced}.
 *
 * @param <R> the output class of the objects' kind
 * @param <T> the output class of the primary's kind
 */
public abstract class KindDependent<R extends K8sObject, T extends K8sObject>
    implements DependentResource<R, Primary<T>>, NameSetter {
  private final Class<R> type;
  private String name = getClass().getName();

  @SuppressWarnings("unchecked") // It is this class's first type argument.
  KindDependent() {
    Class<?> kind =
        TypeFactory.defaultInstance()
            .constructType(getClass())
            .findSuperType(KindDependent.class)
            .containedTypeOrUnknown(0)
            .getRawClass();
    if (kind.isInterface() || !K8sObject.class.isAssignableFrom(kind)) {
      throw new IllegalStateException(
          name + " does not name a kind in its extends clause. Pass the kind's class to super.");
    }
    this.type = (Class<R>) kind;
  }

  KindDependent(Class<R> type) {
    this.type = type;
  }

  /**
   * The one object, as this reconciliation left it or, before that, as it is.
   *
   * @throws IllegalStateException if there are several
   */
  @Override
  public final Optional<R> getSecondaryResource(Primary<T> primary, Context<Primary<T>> context) {
    return single(objects(primary, context));
  }

  @Override
  public final Class<R> resourceType() {
    return CrdStandIn.forCaller(type);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final void setName(String name) {
    this.name = name;
  }

  final Class<R> type() {
    return type;
  }

  final Optional<R> single(List<R> objects) {
    if (objects.size() > 1) {
      throw new IllegalStateException(
          "%s has %d objects. Get them with Dependents.list.".formatted(name, objects.size()));
    }
    return objects.stream().findFirst();
  }

  /** The objects as this reconciliation left them or, before that, as they are. */
  @SuppressWarnings("unchecked") // Only remember() stores under this key.
  final List<R> objects(Primary<T> primary, Context<?> context) {
    return context
        .managedWorkflowAndDependentResourceContext()
        .get(this, Outcome.class)
        .map(outcome -> (List<R>) outcome.objects())
        .orElseGet(() -> find(primary));
  }

  final void remember(List<R> objects, Context<?> context) {
    context.managedWorkflowAndDependentResourceContext().put(this, new Outcome(objects));
  }

  final IllegalStateException notRegistered() {
    return new IllegalStateException(
        name
            + " has no event source. List it in @Workflow, or return its eventSource(context)"
            + " from prepareEventSources.");
  }

  /** The objects as they are, or none while the dependent is not active. */
  abstract List<R> find(Primary<T> primary);

  /** Whether the primary waits for an object that does not exist. */
  abstract boolean isMissing(Primary<T> primary, Context<?> context);

  /** Lets go of the primary's objects, because a condition of the workflow no longer holds. */
  abstract void withdraw(Primary<T> primary, Context<?> context);

  private record Outcome(List<?> objects) {}
}
