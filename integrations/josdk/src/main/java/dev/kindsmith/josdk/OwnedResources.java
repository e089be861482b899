package dev.kindsmith.josdk;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sObject;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.util.List;

/**
 * Any number of objects of one kind that a primary owns, made by {@link #desired}. List the class
 * in the SDK's {@code Workflow}. Each object is deleted with the primary, and when it is no longer
 * in the list.
 *
 * @param <R> the output class of the objects' kind
 * @param <T> the output class of the primary's kind
 */
public abstract class OwnedResources<R extends K8sObject, T extends K8sObject>
    extends OwningDependent<R, T> {
  /** For a class that names the kind in its {@code extends} clause. */
  protected OwnedResources() {}

  /** For a generic subclass. */
  protected OwnedResources(Class<R> type) {
    super(type);
  }

  /**
   * The objects as they should be, in the order in which to write them. Each needs a name of its
   * own, and is in the primary's namespace unless it names another.
   *
   * @param context gives what earlier steps of the workflow wrote, through {@link Dependents}
   */
  protected abstract List<? extends ArgsOf<R>> desired(T primary, Context<?> context);

  @Override
  final List<? extends ArgsOf<R>> allDesired(T primary, Context<?> context) {
    return desired(primary, context);
  }

  @Override
  final boolean isMissing(Primary<T> primary, Context<?> context) {
    return false;
  }
}
