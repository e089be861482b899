package dev.kindsmith.example.quarkus;

import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.processing.dependent.workflow.Condition;

/** Quarkus makes a workflow's conditions while it builds, so they must be public. */
public final class HasText implements Condition<ConfigMap, GreetingPrimary> {
  @Override
  public boolean isMet(
      DependentResource<ConfigMap, GreetingPrimary> text,
      GreetingPrimary greeting,
      Context<GreetingPrimary> context) {
    return greeting.object().spec().text().isPresent();
  }
}
