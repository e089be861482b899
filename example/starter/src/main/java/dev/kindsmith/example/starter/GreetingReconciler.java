package dev.kindsmith.example.starter;

import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.josdk.PrimaryReconciler;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;

@K8sPrimary(Greeting.class)
@Workflow(dependents = @Dependent(type = GreetingText.class))
final class GreetingReconciler extends PrimaryReconciler<GreetingPrimary, Greeting> {
  @Override
  protected Greeting reconcile(Greeting greeting, Context<GreetingPrimary> context) {
    return greeting;
  }
}
