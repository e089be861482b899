package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.josdk.internal.ControllerState;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.util.List;
import java.util.Optional;

/**
 * The objects of a workflow's dependents, by the dependent's class. They are as this reconciliation
 * left them or, if that step has not run, as they are. A dependent that is not active has none.
 */
public final class Dependents {
  private Dependents() {}

  /**
   * The object of an {@link OwnedResource} or a {@link Referenced}, if there is one.
   *
   * @throws IllegalArgumentException if the class is not in the workflow exactly once
   * @throws IllegalStateException if the dependent has several objects
   */
  public static <R extends K8sObject> Optional<R> get(
      Context<?> context, Class<? extends KindDependent<R, ?>> dependent) {
    return find(context, dependent).flatMap(found -> found.single(objects(found, context)));
  }

  /**
   * The objects of a dependent. Once its step has run, they are in the order of {@code desired}.
   *
   * @throws IllegalArgumentException if the class is not in the workflow exactly once
   */
  public static <R extends K8sObject> List<R> list(
      Context<?> context, Class<? extends KindDependent<R, ?>> dependent) {
    return find(context, dependent).map(found -> objects(found, context)).orElse(List.of());
  }

  @SuppressWarnings("unchecked") // The dependent was registered for this context's controller.
  private static <R extends K8sObject, T extends K8sObject> List<R> objects(
      KindDependent<R, T> dependent, Context<?> context) {
    return dependent.objects((Primary<T>) context.getPrimaryResource(), context);
  }

  private static <R extends K8sObject> Optional<KindDependent<R, ?>> find(
      Context<?> context, Class<? extends KindDependent<R, ?>> type) {
    ControllerState controller = ControllerState.of(context);
    // A subclass counts only if the class itself is not listed, as when a framework extends it.
    boolean isListedItself =
        controller.dependents().stream().anyMatch(each -> each.getClass() == type);
    List<KindDependent<R, ?>> found =
        controller.dependents().stream()
            .filter(each -> isListedItself ? each.getClass() == type : type.isInstance(each))
            .<KindDependent<R, ?>>map(type::cast)
            .toList();
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          type.getName() + " is in the workflow more than once. Give each step its own class.");
    } else if (found.isEmpty() && !controller.workflow().has(type)) {
      throw new IllegalArgumentException(type.getName() + " is not listed in the @Workflow.");
    }
    return found.stream().findFirst();
  }
}
