package dev.kindsmith.example.quarkus;

import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.josdk.Dependents;
import dev.kindsmith.josdk.IsReady;
import dev.kindsmith.josdk.PrimaryReconciler;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;

@K8sPrimary(Greeting.class)
@Workflow(
    dependents =
        @Dependent(
            type = GreetingText.class,
            reconcilePrecondition = HasText.class,
            readyPostcondition = IsReady.class))
final class GreetingReconciler extends PrimaryReconciler<GreetingPrimary, Greeting> {
  @Override
  protected Greeting reconcile(Greeting greeting, Context<GreetingPrimary> context) {
    int texts = Dependents.list(context, GreetingText.class).size();
    return greeting.toBuilder().editStatus(s -> s.texts(texts)).build();
  }
}
