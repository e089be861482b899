package dev.kindsmith;

import dev.kindsmith.common.apply.ApplyOutcome;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.patch.PatchFormat;
import dev.kindsmith.internal.server.Intents;
import dev.kindsmith.internal.server.Ownership;
import dev.kindsmith.internal.server.Upgrade;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Server-side apply without a server: what each field manager owns, by {@code
 * metadata.managedFields}, and what an apply would do. A live object must be as a server, or one of
 * these methods, returned it.
 */
public final class ManagedFields {
  private static final String WHOLE_OBJECT = "";
  private static final String STATUS = "status";

  private ManagedFields() {}

  /**
   * The object after a server-side apply, with its {@code managedFields} and its schema's defaults.
   * It is not validated, and keeps its {@code resourceVersion} and {@code generation}.
   *
   * @param live null if the object does not exist yet
   * @throws ApplyConflictException if the apply would change a field that another manager owns
   * @throws IllegalArgumentException if the intent names another object or another version of it,
   *     or has list items with the same keys
   */
  public static <T extends K8sObject> T apply(@Nullable T live, String manager, ArgsOf<T> intent) {
    return apply(live, manager, WHOLE_OBJECT, intent, /* force= */ false);
  }

  /** As {@link #apply(K8sObject, String, ArgsOf)}, for a part of an object. */
  public static <T extends K8sObject> T apply(@Nullable T live, String manager, PatchOf<T> intent) {
    return apply(live, manager, WHOLE_OBJECT, intent, /* force= */ false);
  }

  /** As {@link #apply(K8sObject, String, ArgsOf)}, but it takes fields from their owners. */
  public static <T extends K8sObject> T forceApply(
      @Nullable T live, String manager, ArgsOf<T> intent) {
    return apply(live, manager, WHOLE_OBJECT, intent, /* force= */ true);
  }

  /** As {@link #apply(K8sObject, String, PatchOf)}, but it takes fields from their owners. */
  public static <T extends K8sObject> T forceApply(
      @Nullable T live, String manager, PatchOf<T> intent) {
    return apply(live, manager, WHOLE_OBJECT, intent, /* force= */ true);
  }

  /** As {@link #apply(K8sObject, String, PatchOf)}, for the status subresource. */
  public static <T extends K8sObject> T applyStatus(T live, String manager, PatchOf<T> intent) {
    return apply(Objects.requireNonNull(live, "live"), manager, STATUS, intent, /* force= */ false);
  }

  /** As {@link #applyStatus}, but it takes fields from their owners. */
  public static <T extends K8sObject> T forceApplyStatus(
      T live, String manager, PatchOf<T> intent) {
    return apply(Objects.requireNonNull(live, "live"), manager, STATUS, intent, /* force= */ true);
  }

  /**
   * The object after a manager has created, replaced or patched it, which takes every field that it
   * adds or changes.
   *
   * @param live null for a create
   * @throws IllegalArgumentException if the two are not one object at one resourceVersion
   */
  public static <T extends K8sObject> T update(@Nullable T live, String manager, T updated) {
    Shape shape = Shape.ofObject(updated);
    return decode(shape, new Ownership(shape, live, manager, WHOLE_OBJECT).update(updated));
  }

  /**
   * A JSON patch that hands the fields that one manager wrote by creates, replaces and patches to
   * another's apply. Without it, a field that the apply later leaves out would stay for ever. The
   * patch is guarded by the object's {@code resourceVersion}, and is {@linkplain PatchBody#isEmpty
   * empty} if there is nothing to hand over.
   *
   * @param from the updating manager, such as {@code fabric8-kubernetes-client}
   * @param to the applying manager, which may have the same name
   */
  public static PatchBody upgrade(K8sObject live, String from, String to) {
    Object entries = Upgrade.managedFields(live, from, to);
    if (entries == null) {
      return new PatchBody(PatchFormat.JSON, List.of(), true);
    }
    ValuePath path = ValuePath.parse("metadata.managedFields");
    List<?> operations = List.of(JsonDiff.operation("replace", path, entries));
    PatchBody patch = new PatchBody(PatchFormat.JSON, operations, false);
    return live.metadata().resourceVersion().isPresent() ? patch.guardedBy(live) : patch;
  }

  /**
   * The fields that a manager has applied, with their present values, and the object's name and
   * namespace. Edit the result and apply it, to change one field without giving up the others.
   *
   * @throws IllegalArgumentException if the manager applied another version of the kind, and owns
   *     fields that the object lacks in this one
   */
  public static <T extends K8sObject, P extends PatchOf<T>> P extract(
      T object, String manager, Class<P> patchType) {
    return extract(object, manager, WHOLE_OBJECT, patchType);
  }

  /** As {@link #extract}, for what the manager has applied to the status subresource. */
  public static <T extends K8sObject, P extends PatchOf<T>> P extractStatus(
      T object, String manager, Class<P> patchType) {
    return extract(object, manager, STATUS, patchType);
  }

  /**
   * Whether applying the intent would change the object, or who owns its fields. A server's
   * defaults and respellings are not changes, and nor are the fields of other managers.
   *
   * @throws IllegalArgumentException if the intent names another object
   */
  public static <T extends K8sObject> boolean wouldChange(
      T live, String manager, ArgsOf<T> intent) {
    return ownership(live, manager, WHOLE_OBJECT).wouldChange(Intents.of(intent));
  }

  /** As {@link #wouldChange(K8sObject, String, ArgsOf)}, for a part of an object. */
  public static <T extends K8sObject> boolean wouldChange(
      T live, String manager, PatchOf<T> intent) {
    return ownership(live, manager, WHOLE_OBJECT).wouldChange(Intents.of(intent));
  }

  /** As {@link #wouldChange(K8sObject, String, PatchOf)}, for the status subresource. */
  public static <T extends K8sObject> boolean wouldChangeStatus(
      T live, String manager, PatchOf<T> intent) {
    return ownership(live, manager, STATUS).wouldChange(Intents.of(intent));
  }

  private static <T extends K8sObject> T apply(
      @Nullable T live, String manager, String subresource, Object intent, boolean force) {
    Shape shape = Shape.ofObject(intent).as(Variant.OUTPUT);
    ApplyOutcome outcome =
        new Ownership(shape, live, manager, subresource).apply(Intents.of(intent));
    if (!force && !outcome.conflicts().isEmpty()) {
      throw new ApplyConflictException(outcome.conflicts());
    }
    return decode(shape, outcome.object());
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The shape is that of T.
  private static <T extends K8sObject> T decode(Shape shape, Map<String, @Nullable Object> object) {
    return (T) PlainDecoder.fromMap(shape, object);
  }

  private static Ownership ownership(K8sObject live, String manager, String subresource) {
    return new Ownership(Shape.ofObject(live), live, manager, subresource);
  }

  private static <P> P extract(
      K8sObject object, String manager, String subresource, Class<P> patchType) {
    return patchType.cast(
        PlainDecoder.fromMap(
            Shape.of(patchType), ownership(object, manager, subresource).extract()));
  }
}
