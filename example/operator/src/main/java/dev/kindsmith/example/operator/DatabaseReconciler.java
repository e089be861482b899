package dev.kindsmith.example.operator;

import dev.kindsmith.Readiness;
import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.josdk.Dependents;
import dev.kindsmith.josdk.IsReady;
import dev.kindsmith.josdk.PrimaryCleaner;
import dev.kindsmith.josdk.PrimaryReconciler;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.apps.v1.StatefulSetStatus;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaim;
import dev.kindsmith.operator.Conditions;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.ControllerConfiguration;
import io.javaoperatorsdk.operator.api.reconciler.DeleteControl;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.processing.dependent.workflow.CRDPresentActivationCondition;
import java.util.List;
import java.util.Optional;

/** Reports on a Database once its objects are in place, and deletes its data at the end. */
@K8sPrimary(Database.class)
@ControllerConfiguration(name = "database-operator")
@Workflow(
    dependents = {
      @Dependent(name = "password", type = Password.class),
      @Dependent(
          name = "users-password",
          type = UsersPassword.class,
          readyPostcondition = IsReady.class),
      @Dependent(name = "service", type = HeadlessService.class),
      @Dependent(
          name = "shards",
          type = Shards.class,
          dependsOn = {"password", "users-password", "service"}),
      @Dependent(name = "budget", type = DisruptionBudget.class),
      @Dependent(
          name = "monitor",
          type = Monitor.class,
          activationCondition = CRDPresentActivationCondition.class)
    })
final class DatabaseReconciler extends PrimaryReconciler<DatabasePrimary, Database>
    implements PrimaryCleaner<DatabasePrimary, Database> {
  private static final String READY = "Ready";

  @Override
  protected Database reconcile(Database database, Context<DatabasePrimary> context) {
    List<StatefulSet> shards = Dependents.list(context, Shards.class);
    Optional<String> obstacle = missingSecret(database, context).or(() -> firstUnready(shards));
    Conditions before = Conditions.of(database);
    Conditions after =
        obstacle.isEmpty()
            ? before.set(READY, true, "Running", "")
            : before.set(READY, false, "Waiting", obstacle.get());
    if (after.isTrue(READY) && !before.isTrue(READY)) {
      events(context).normal(database, "Running", "Every server is ready");
    }
    int ready =
        shards.stream()
            .mapToInt(shard -> shard.status().flatMap(StatefulSetStatus::readyReplicas).orElse(0))
            .sum();
    return database.toBuilder()
        .editStatus(s -> s.readyServers(ready).conditions(after.toList()))
        .build();
  }

  private static Optional<String> missingSecret(Database database, Context<?> context) {
    return database
        .spec()
        .passwordSecret()
        .filter(name -> Dependents.get(context, UsersPassword.class).isEmpty())
        .map(name -> "The Secret " + name + " does not exist");
  }

  private static Optional<String> firstUnready(List<StatefulSet> shards) {
    return shards.stream()
        .map(Readiness::of)
        .filter(shard -> !shard.isReady())
        .map(Readiness::reason)
        .findFirst();
  }

  @Override
  protected Database onError(Database database, Context<DatabasePrimary> context, Exception error) {
    events(context).warning(database, "Failed", String.valueOf(error.getMessage()));
    Conditions failed = Conditions.of(database).set(READY, false, "Failed", "See the events");
    return database.toBuilder().editStatus(s -> s.conditions(failed.toList())).build();
  }

  /** The volume claims have no owner, so the garbage collector would leave them. */
  @Override
  public DeleteControl cleanup(Database database, Context<DatabasePrimary> context) {
    if (!database.spec().keepData().orElse(false)) {
      Resources.of(context.getClient(), PersistentVolumeClaim.class)
          .inNamespace(database.metadata().namespace().orElseThrow())
          .withLabels(Names.selector(database))
          .deleteAll();
      events(context).normal(database, "DataDeleted", "The volume claims are being deleted");
    }
    return DeleteControl.defaultDelete();
  }
}
