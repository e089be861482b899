package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.fabric8.EventRecorder;
import io.javaoperatorsdk.operator.api.reconciler.Cleaner;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.DeleteControl;

/**
 * Makes the SDK keep a finalizer on each object of a {@link PrimaryReconciler}. An object that does
 * not fit its class keeps the finalizer until it does, so that no clean-up is skipped.
 *
 * @param <P> the class that {@code @K8sPrimary} generated
 * @param <T> the kind's output class
 */
public interface PrimaryCleaner<P extends Primary<T>, T extends K8sObject> extends Cleaner<P> {
  /** Cleans up for an object that is being deleted, and says whether the finalizer may go. */
  DeleteControl cleanup(T object, Context<P> context) throws Exception;

  @Override
  default DeleteControl cleanup(P primary, Context<P> context) throws Exception {
    EventRecorder events =
        this instanceof PrimaryReconciler<?, ?> reconciler
            ? reconciler.events(context)
            : EventRecorder.of(context.getClient(), context.getControllerConfiguration().getName());
    return Unreadable.report(primary, events)
        ? DeleteControl.noFinalizerRemoval()
        : cleanup(primary.object(), context);
  }
}
