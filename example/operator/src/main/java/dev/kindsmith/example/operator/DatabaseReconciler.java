package dev.kindsmith.example.operator;

import dev.kindsmith.Readiness;
import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.fabric8.Resources;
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

/** Reports on a Database once its objects are in place, and deletes its data at the end. */
@K8sPrimary(Database.class)
@ControllerConfiguration(name = "database-operator")
@Workflow(
    dependents = {
      @Dependent(name = "password", type = Password.class),
      @Dependent(name = "service", type = HeadlessService.class),
      @Dependent(
          type = Servers.class,
          dependsOn = {"password", "service"}),
      @Dependent(type = DisruptionBudget.class)
    })
final class DatabaseReconciler extends PrimaryReconciler<DatabasePrimary, Database>
    implements PrimaryCleaner<DatabasePrimary, Database> {
  private static final String READY = "Ready";

  @Override
  protected Database reconcile(Database database, Context<DatabasePrimary> context) {
    StatefulSet servers = context.getSecondaryResource(StatefulSet.class).orElseThrow();
    Readiness readiness = Readiness.of(servers);
    Conditions before = Conditions.of(database);
    Conditions after =
        readiness.isReady()
            ? before.set(READY, true, "Running", "")
            : before.set(READY, false, "Waiting", readiness.reason());
    if (after.isTrue(READY) && !before.isTrue(READY)) {
      events(context).normal(database, "Running", "Every server is ready");
    }
    int ready = servers.status().flatMap(StatefulSetStatus::readyReplicas).orElse(0);
    return database.toBuilder()
        .editStatus(s -> s.readyServers(ready).conditions(after.toList()))
        .build();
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
