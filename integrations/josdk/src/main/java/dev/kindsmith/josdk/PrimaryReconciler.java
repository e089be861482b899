package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.fabric8.EventRecorder;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.josdk.internal.ControllerState;
import dev.kindsmith.josdk.internal.FinalizerSource;
import dev.kindsmith.josdk.internal.PrimaryDeletedException;
import dev.kindsmith.josdk.internal.StatusWriter;
import io.javaoperatorsdk.operator.AggregatedOperatorException;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.ErrorStatusUpdateControl;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A reconciler that gets and returns immutable objects. The SDK's annotations and its other
 * interfaces work on it as on any reconciler.
 *
 * <p>An object that does not fit its class is logged and gets a warning event, and is left alone
 * until it changes.
 *
 * @param <P> the class that {@code @K8sPrimary} generated
 * @param <T> the kind's output class
 */
public abstract class PrimaryReconciler<P extends Primary<T>, T extends K8sObject>
    implements Reconciler<P> {
  private static final Duration AFTER_CONFLICT = Duration.ofMillis(200);

  private final StatusWriter<T> statuses = new StatusWriter<>();
  private @Nullable EventRecorder events;

  /** For subclasses. */
  protected PrimaryReconciler() {}

  /**
   * Does the work, after that of the workflow, and returns the object with the status that it
   * should have. What differs from the given status is written, and what is missing from it is
   * removed, whoever wrote it. If someone else has written the object meanwhile, it is reconciled
   * again.
   *
   * @param object never older than the last status that this reconciler wrote
   * @return the object, in which only the status may differ
   */
  protected abstract T reconcile(T object, Context<P> context) throws Exception;

  /** When to reconcile an object again even if nothing changes. By default, the SDK decides. */
  protected Optional<Duration> reconcileAgainAfter(T reconciled) {
    return Optional.empty();
  }

  /**
   * The object with the status to show after the workflow or {@link #reconcile(K8sObject, Context)}
   * has thrown. By default it stays as it is. The SDK then retries.
   *
   * @param error if dependent resources failed, the exception of the first by name
   */
  protected T onError(T object, Context<P> context, Exception error) {
    return object;
  }

  /** The recorder for this controller's events. */
  protected final synchronized EventRecorder events(Context<?> context) {
    if (events == null) {
      events =
          EventRecorder.of(context.getClient(), context.getControllerConfiguration().getName());
    }
    return events;
  }

  /** Returns what the adapter itself needs. An override may leave that out, and return its own. */
  @Override
  public List<EventSource<?, P>> prepareEventSources(EventSourceContext<P> context) {
    ControllerState controller = ControllerState.of(context);
    return controller.workflow().has(OwningDependent.class)
        ? List.of(new FinalizerSource<>(controller))
        : List.of();
  }

  @Override
  public final UpdateControl<P> reconcile(P primary, Context<P> context) throws Exception {
    UpdateControl<P> control = UpdateControl.noUpdate();
    if (isStopping(context)) {
      return control;
    }
    T object = latest(primary, context);
    Withdrawal.after(context);
    T reconciled = reconcile(object, context);
    if (isStopping(context)) {
      return control;
    }
    // With explicit invocation, the workflow has run only now.
    Withdrawal.after(context);
    try {
      statuses.write(primary.type(), object, reconciled, context);
    } catch (StatusException.Conflict stale) {
      // The SDK sends no event for a change that leaves the generation, such as a new label.
      return control.rescheduleAfter(AFTER_CONFLICT);
    }
    return reconcileAgainAfter(reconciled).map(control::rescheduleAfter).orElse(control);
  }

  @Override
  public final ErrorStatusUpdateControl<P> updateErrorStatus(
      P primary, Context<P> context, Exception error) {
    if (isStopping(context)) {
      return ErrorStatusUpdateControl.defaultErrorProcessing();
    } else if (Unreadable.report(primary, events(context))) {
      return ErrorStatusUpdateControl.<P>noStatusUpdate().withNoRetry();
    } else if (firstCause(error) instanceof PrimaryDeletedException) {
      return ErrorStatusUpdateControl.<P>noStatusUpdate().withNoRetry();
    }
    try {
      // A step that failed does not keep the objects of another step whose precondition failed.
      Withdrawal.after(context);
    } catch (RuntimeException second) {
      error.addSuppressed(second);
    }
    try {
      T object = latest(primary, context);
      statuses.write(primary.type(), object, onError(object, context, firstCause(error)), context);
    } catch (RuntimeException second) {
      error.addSuppressed(second);
    }
    return ErrorStatusUpdateControl.defaultErrorProcessing();
  }

  private T latest(P primary, Context<P> context) {
    return statuses.writtenOver(primary).orElseGet(() -> primary.objectIn(context));
  }

  /**
   * When the SDK stops, it cuts a running workflow short. A step that then fails or is missing says
   * nothing about the object, and must not reach its status.
   */
  private static boolean isStopping(Context<?> context) {
    return context.getPrimaryCache() instanceof AbstractEventSource<?, ?> source
        && !source.isRunning();
  }

  /** A workflow's exception has whole stack traces in its message, which suits no status. */
  private static Exception firstCause(Exception error) {
    return error instanceof AggregatedOperatorException workflow
        ? workflow.getAggregatedExceptions().entrySet().stream()
            .min(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue)
            .orElse(error)
        : error;
  }
}
