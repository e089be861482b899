package dev.kindsmith.example.operator;

import dev.kindsmith.josdk.OwnedResource;
import dev.kindsmith.kubernetes.policy.v1.PodDisruptionBudget;
import dev.kindsmith.kubernetes.policy.v1.PodDisruptionBudgetArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;

/** Keeps the draining of nodes from stopping too many servers. */
final class DisruptionBudget extends OwnedResource<PodDisruptionBudget, Database> {
  @Override
  protected PodDisruptionBudgetArgs desired(Database database, Context<?> context) {
    return PodDisruptionBudgetArgs.builder()
        .editMetadata(m -> m.name(Names.of(database)).labels(Names.labels(database)))
        .editSpec(
            s ->
                s.maxUnavailable(database.spec().maxUnavailable().orElseThrow())
                    .editSelector(selector -> selector.matchLabels(Names.labels(database))))
        .build();
  }
}
