package dev.kindsmith.josdk;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Selector;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.meta.v1.DeleteOptionsArgs;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.operator.Owners;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.javaoperatorsdk.operator.api.config.Utils;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.api.reconciler.dependent.GarbageCollected;
import io.javaoperatorsdk.operator.api.reconciler.dependent.NameSetter;
import io.javaoperatorsdk.operator.api.reconciler.dependent.ReconcileResult;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A dependent resource of the SDK: one object that a primary controls, made by {@link #desired}. It
 * is applied only when that would change it, and deleted with the primary or when its workflow's
 * precondition fails. An existing object is adopted, unless it has another controller.
 *
 * @param <R> the output class of the object's kind
 * @param <T> the output class of the primary's kind
 */
public abstract class OwnedResource<R extends K8sObject, T extends K8sObject>
    implements DependentResource<R, Primary<T>>, GarbageCollected<Primary<T>>, NameSetter {
  private final Class<R> type;
  private String name = getClass().getName();
  private @Nullable ObjectEventSource<R, Primary<T>> source;

  /** For a class that names the kind in its {@code extends} clause. */
  @SuppressWarnings("unchecked") // It is this class's first type argument.
  protected OwnedResource() {
    this.type =
        (Class<R>) Utils.getTypeArgumentFromHierarchyByIndex(getClass(), K8sObject.class, 0);
  }

  /** For a generic subclass. */
  protected OwnedResource(Class<R> type) {
    this.type = type;
  }

  /**
   * The object as it should be. It needs a name, and is given its owner reference and the primary's
   * namespace.
   *
   * @param context has what earlier steps of the workflow wrote, in {@code getSecondaryResource}
   */
  protected abstract ArgsOf<R> desired(T primary, Context<?> context);

  /**
   * Whether the object is only ever created, and then left as it is, as a generated password must
   * be. One that exists already is used, and not adopted.
   */
  protected boolean isCreatedOnce() {
    return false;
  }

  /** Which objects of the kind to cache. By default all, which for Secrets may be very many. */
  protected Selector selector() {
    return Selector.parse("");
  }

  @Override
  public final ReconcileResult<R> reconcile(Primary<T> primary, Context<Primary<T>> context) {
    T owner = primary.object();
    ArgsOf<R> intent = Owners.withController(desired(owner, context), owner);
    ObjectMeta target = target(intent);
    String manager = context.getControllerConfiguration().fieldManager();
    Resources<R> server = server(target).withFieldManager(manager);
    R live = find(target).orElse(null);
    ReconcileResult<R> result;
    if (live == null) {
      // An apply would overwrite a password that another writer has just made; a create fails.
      result =
          ReconcileResult.resourceCreated(
              isCreatedOnce() ? server.create(intent) : server.force().apply(intent, manager));
    } else if (isCreatedOnce() || !ManagedFields.wouldChange(live, manager, intent)) {
      result = ReconcileResult.noOperation(live);
    } else {
      requireNoOtherController(live, owner);
      result = ReconcileResult.resourceUpdated(server.force().apply(intent, manager));
    }
    context
        .managedWorkflowAndDependentResourceContext()
        .put(this, result.getSingleResource().orElseThrow());
    return result;
  }

  /** The object as this reconciliation left it or, before that, as it is. */
  @Override
  public final Optional<R> getSecondaryResource(Primary<T> primary, Context<Primary<T>> context) {
    return context
        .managedWorkflowAndDependentResourceContext()
        .get(this, type)
        .or(() -> find(target(primary.object(), context)));
  }

  /** Deletes the object, if this primary controls it. */
  @Override
  public final void delete(Primary<T> primary, Context<Primary<T>> context) {
    T owner = primary.object();
    // The cache is searched first, since desired() may rely on a precondition that has failed.
    if (source().getSecondaryResources(primary).isEmpty()) {
      return;
    }
    ObjectMeta target = target(owner, context);
    cached(target)
        .filter(live -> Owners.isControlledBy(live, owner))
        .map(K8sObject::metadata)
        .filter(live -> live.deletionTimestamp().isEmpty())
        .ifPresent(
            live ->
                server(target)
                    .delete(
                        live.name().orElseThrow(),
                        DeleteOptionsArgs.builder()
                            .editPreconditions(p -> p.uid(live.uid().orElseThrow()))
                            .build()));
  }

  /** False, since the garbage collector deletes the object and so no finalizer is needed. */
  @Override
  public final boolean isDeletable() {
    return false;
  }

  @Override
  public final synchronized Optional<ObjectEventSource<R, Primary<T>>> eventSource(
      EventSourceContext<Primary<T>> context) {
    if (source == null) {
      Class<?> primary = context.getPrimaryResourceClass();
      source =
          new ObjectEventSource<>(
              name(), context, type, selector(), object -> controller(object, primary));
    }
    return Optional.of(source);
  }

  @Override
  public final Class<R> resourceType() {
    return type;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final void setName(String name) {
    this.name = name;
  }

  private synchronized ObjectEventSource<R, Primary<T>> source() {
    if (source == null) {
      throw new IllegalStateException(
          name
              + " has no event source. List it in @Workflow, or return its eventSource(context)"
              + " from prepareEventSources.");
    }
    return source;
  }

  private Resources<R> server(ObjectMeta target) {
    return source().in(target.namespace().orElse(""));
  }

  private Optional<R> cached(ObjectMeta target) {
    return source().get(target.namespace().orElse(""), target.name().orElseThrow());
  }

  /** An object that the cache lacks may still exist, without the selector's labels. */
  private Optional<R> find(ObjectMeta target) {
    return cached(target).or(() -> server(target).get(target.name().orElseThrow()));
  }

  private ObjectMeta target(T owner, Context<?> context) {
    return target(Owners.withController(desired(owner, context), owner));
  }

  private ObjectMeta target(ArgsOf<R> intent) {
    ObjectMeta metadata = GenericResource.of(intent).metadata();
    boolean lacksNamespace = ResourceType.of(type).isNamespaced() && metadata.namespace().isEmpty();
    if (metadata.name().isEmpty() || lacksNamespace) {
      throw new IllegalStateException(
          "The object that "
              + name
              + " desires has no "
              + (lacksNamespace ? "namespace." : "name."));
    } else if (!selector().matches(metadata.labels())) {
      throw new IllegalStateException(
          "The object that "
              + name
              + " desires lacks the labels of its selector, "
              + selector()
              + ".");
    }
    return metadata;
  }

  private void requireNoOtherController(R live, T owner) {
    try {
      Owners.withController(live, owner);
    } catch (IllegalArgumentException taken) {
      throw new IllegalStateException(
          "Cannot take over the %s %s. %s"
              .formatted(live.kind(), live.metadata().name().orElse(""), taken.getMessage()),
          taken);
    }
  }

  private static Set<ResourceID> controller(K8sObject object, Class<?> primary) {
    String group = HasMetadata.getGroup(primary);
    String namespace =
        Namespaced.class.isAssignableFrom(primary)
            ? object.metadata().namespace().orElse(null)
            : null;
    return Owners.controllerOf(object).stream()
        .filter(owner -> owner.kind().equals(HasMetadata.getKind(primary)))
        .filter(owner -> group.equals(owner.apiVersion().replaceFirst("/?[^/]*$", "")))
        .map(owner -> new ResourceID(owner.name(), namespace))
        .collect(Collectors.toSet());
  }
}
