package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Readiness;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.processing.dependent.workflow.Condition;

/**
 * A ready condition for a workflow: {@link Readiness} holds for every object of the dependent. One
 * that is named but does not exist is not ready. A dependent that wants no object is.
 */
public final class IsReady implements Condition<K8sObject, HasMetadata> {
  /** Called by the SDK, for {@code readyPostcondition = IsReady.class}. */
  public IsReady() {}

  @Override
  public boolean isMet(
      DependentResource<K8sObject, HasMetadata> dependent,
      HasMetadata primary,
      Context<HasMetadata> context) {
    if (!((Object) dependent instanceof KindDependent<?, ?> ours)) {
      throw new IllegalArgumentException(
          "IsReady judges generated kinds, but " + dependent.name() + " is not a KindDependent.");
    }
    return areAllReady(ours, primary, context);
  }

  @SuppressWarnings("unchecked") // The SDK passes the primary that the dependent was declared for.
  private static <T extends K8sObject> boolean areAllReady(
      KindDependent<?, T> dependent, HasMetadata primary, Context<?> context) {
    return !dependent.isMissing((Primary<T>) primary, context)
        && dependent.objects((Primary<T>) primary, context).stream()
            .allMatch(object -> Readiness.of(object).isReady());
  }
}
