package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Readiness;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.processing.dependent.workflow.Condition;

/** The ready condition of an {@link OwnedResource}: it exists, and {@link Readiness} agrees. */
public final class IsReady implements Condition<K8sObject, HasMetadata> {
  /** Called by the SDK, for {@code readyPostcondition = IsReady.class}. */
  public IsReady() {}

  @Override
  public boolean isMet(
      DependentResource<K8sObject, HasMetadata> dependent,
      HasMetadata primary,
      Context<HasMetadata> context) {
    return dependent
        .getSecondaryResource(primary, context)
        .filter(object -> Readiness.of(object).isReady())
        .isPresent();
  }
}
