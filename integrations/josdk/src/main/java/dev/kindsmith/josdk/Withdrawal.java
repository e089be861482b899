package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.josdk.internal.sdk.WorkflowOutline;
import io.javaoperatorsdk.operator.api.config.dependent.DependentResourceSpec;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.processing.dependent.workflow.Condition;
import io.javaoperatorsdk.operator.processing.dependent.workflow.DependentResourceNode;
import io.javaoperatorsdk.operator.processing.dependent.workflow.WorkflowReconcileResult;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Deletes the objects of the steps whose precondition failed, after a workflow has run. The SDK
 * does that itself only for a {@code Deleter}, and for one of those it gives every primary a
 * finalizer.
 */
final class Withdrawal<T extends K8sObject> {
  private final Primary<T> primary;
  private final Context<Primary<T>> context;
  private final WorkflowOutline workflow;
  private final WorkflowReconcileResult result;
  private final Map<String, Boolean> withdrawn = new HashMap<>();
  private final Map<String, Boolean> cleared = new HashMap<>();

  private Withdrawal(Context<Primary<T>> context, WorkflowReconcileResult result) {
    this.primary = context.getPrimaryResource();
    this.context = context;
    this.workflow = new WorkflowOutline(context.getControllerConfiguration());
    this.result = result;
  }

  /** Does nothing if the workflow has not run, or if this has already been done for that run. */
  @SuppressWarnings("unchecked") // The context is only read, so one of a subclass will do.
  static <T extends K8sObject> void after(Context<? extends Primary<T>> context) {
    var attributes = context.managedWorkflowAndDependentResourceContext();
    attributes
        .getWorkflowReconcileResult()
        .filter(result -> hasSkippedSteps(result, context))
        .filter(result -> !result.equals(attributes.put(Withdrawal.class, result)))
        .ifPresent(result -> new Withdrawal<>((Context<Primary<T>>) context, result).run());
  }

  private static boolean hasSkippedSteps(WorkflowReconcileResult result, Context<?> context) {
    return result.getReconciledDependents().size()
        < new WorkflowOutline(context.getControllerConfiguration()).steps().size();
  }

  private void run() {
    workflow.steps().stream()
        .filter(step -> dependentOf(step).filter(KindDependent.class::isInstance).isPresent())
        .filter(this::isWithdrawn)
        .forEach(this::clear);
  }

  /**
   * The result shows that a step was reached and not reconciled, but not why: a condition may also
   * have thrown. So the conditions are asked again before anything is deleted.
   */
  private boolean isWithdrawn(DependentResourceSpec<?, ?, ?> step) {
    Boolean known = withdrawn.get(step.getName());
    if (known == null) {
      known =
          isSkipped(step)
              && (step.getDependsOn().stream()
                      .flatMap(name -> workflow.step(name).stream())
                      .anyMatch(this::isWithdrawn)
                  || !holds(nodeOf(step).getActivationCondition(), step)
                  || !holds(nodeOf(step).getReconcilePrecondition(), step));
      withdrawn.put(step.getName(), known);
    }
    return known;
  }

  private boolean isSkipped(DependentResourceSpec<?, ?, ?> step) {
    return dependentOf(step)
        .filter(dependent -> !result.getReconciledDependents().contains(dependent))
        .isPresent();
  }

  /**
   * Withdraws a step once the steps that depend on it are gone, as the SDK would, and returns
   * whether it is gone too.
   */
  private boolean clear(DependentResourceSpec<?, ?, ?> step) {
    Boolean known = cleared.get(step.getName());
    if (known == null) {
      boolean isFree = true;
      for (DependentResourceSpec<?, ?, ?> later : workflow.steps()) {
        if (later.getDependsOn().contains(step.getName())) {
          isFree &= clear(later);
        }
      }
      DependentResource<?, Primary<T>> dependent = dependentOf(step).orElse(null);
      known = isFree && dependent != null && !result.getErroredDependents().containsKey(dependent);
      if (known && holds(nodeOf(step).getActivationCondition(), step)) {
        if (dependent instanceof KindDependent<?, T> ours) {
          ours.withdraw(primary, context);
        }
        known = holds(nodeOf(step).getDeletePostcondition(), step);
      }
      cleared.put(step.getName(), known);
    }
    return known;
  }

  @SuppressWarnings("unchecked") // The SDK pairs conditions and dependents without types.
  private boolean holds(Optional<?> condition, DependentResourceSpec<?, ?, ?> step) {
    return condition.isEmpty()
        || ((Condition<Object, Primary<T>>) condition.get())
            .isMet(
                (DependentResource<Object, Primary<T>>) dependentOf(step).orElseThrow(),
                primary,
                context);
  }

  /** The step with the conditions that the workflow uses, which in Quarkus may be beans. */
  @SuppressWarnings("unchecked") // The SDK returns its factory as a raw type.
  private DependentResourceNode<?, ?> nodeOf(DependentResourceSpec<?, ?, ?> step) {
    return workflow
        .configuration()
        .getConfigurationService()
        .dependentResourceFactory()
        .createNodeFrom(step, dependentOf(step).orElseThrow());
  }

  /** Empty for a step that the workflow did not reach. */
  @SuppressWarnings("unchecked") // Every step is for this controller's primary.
  private Optional<DependentResource<?, Primary<T>>> dependentOf(
      DependentResourceSpec<?, ?, ?> step) {
    return result
        .getDependentResourceByName(step.getName())
        .map(dependent -> (DependentResource<?, Primary<T>>) dependent);
  }
}
