package dev.kindsmith.josdk.internal.sdk;

import io.javaoperatorsdk.operator.api.config.ControllerConfiguration;
import io.javaoperatorsdk.operator.api.config.dependent.DependentResourceSpec;
import io.javaoperatorsdk.operator.api.reconciler.Cleaner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a controller's configuration says about its workflow and its reconciler. */
public record WorkflowOutline(ControllerConfiguration<?> configuration) {
  public List<DependentResourceSpec<?, ?, ?>> steps() {
    List<DependentResourceSpec<?, ?, ?>> steps = new ArrayList<>();
    configuration
        .getWorkflowSpec()
        .ifPresent(workflow -> workflow.getDependentResourceSpecs().forEach(steps::add));
    return steps;
  }

  public Optional<DependentResourceSpec<?, ?, ?>> step(String name) {
    return steps().stream().filter(step -> step.getName().equals(name)).findFirst();
  }

  /** Whether a step has this class, or a subclass. */
  public boolean has(Class<?> dependent) {
    return steps().stream()
        .anyMatch(step -> dependent.isAssignableFrom(step.getDependentResourceClass()));
  }

  /** Whether a condition of this step, or of one that it depends on, can ask for its deletion. */
  public boolean canWithdraw(DependentResourceSpec<?, ?, ?> step) {
    return step.getReconcileCondition() != null
        || step.getDependsOn().stream()
            .flatMap(name -> step(name).stream())
            .anyMatch(earlier -> earlier.getActivationCondition() != null || canWithdraw(earlier));
  }

  /** Whether the SDK itself keeps a finalizer on the primaries. If that is unknown, it may. */
  @SuppressWarnings("unchecked") // The SDK returns its factory as a raw type.
  public boolean usesSdkFinalizer() {
    return reconcilerClass().map(Cleaner.class::isAssignableFrom).orElse(true)
        || configuration
            .getConfigurationService()
            .getWorkflowFactory()
            .workflowFor(configuration)
            .hasCleaner();
  }

  /**
   * The reconciler's class. The SDK keeps only its canonical name, in which a nested class is
   * {@code Outer.Inner} where a class loader wants {@code Outer$Inner}. A local class has no such
   * name.
   */
  public Optional<Class<?>> reconcilerClass() {
    return reconcilerIn(configuration.getResourceClass().getClassLoader())
        .or(() -> reconcilerIn(Thread.currentThread().getContextClassLoader()));
  }

  private Optional<Class<?>> reconcilerIn(ClassLoader loader) {
    String name = configuration.getAssociatedReconcilerClassName();
    while (name != null) {
      try {
        return Optional.of(Class.forName(name, false, loader));
      } catch (ClassNotFoundException nested) {
        name = name.contains(".") ? name.replaceFirst("\\.(?=[^.]*$)", "\\$") : null;
      }
    }
    return Optional.empty();
  }
}
