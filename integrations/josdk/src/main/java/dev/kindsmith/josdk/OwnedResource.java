package dev.kindsmith.josdk;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sObject;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.util.List;
import java.util.Objects;

/**
 * One object that a primary owns, made by {@link #desired}. List the class in the SDK's {@code
 * Workflow}. It is deleted with the primary, and when it is no longer desired under its name.
 *
 * @param <R> the output class of the object's kind
 * @param <T> the output class of the primary's kind
 */
public abstract class OwnedResource<R extends K8sObject, T extends K8sObject>
    extends OwningDependent<R, T> {
  /** For a class that names the kind in its {@code extends} clause. */
  protected OwnedResource() {}

  /** For a generic subclass. */
  protected OwnedResource(Class<R> type) {
    super(type);
  }

  /**
   * The object as it should be. It needs a name, and is in the primary's namespace unless it names
   * another.
   *
   * @param context gives what earlier steps of the workflow wrote, through {@link Dependents}
   */
  protected abstract ArgsOf<R> desired(T primary, Context<?> context);

  @Override
  final List<ArgsOf<R>> allDesired(T primary, Context<?> context) {
    return List.of(
        Objects.requireNonNull(
            desired(primary, context),
            () -> name() + " desires null. To have no object, override isWanted."));
  }

  @Override
  final boolean isMissing(Primary<T> primary, Context<?> context) {
    return objects(primary, context).isEmpty() && isWanted(primary.objectIn(context));
  }
}
