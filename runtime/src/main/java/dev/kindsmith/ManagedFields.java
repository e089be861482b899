package dev.kindsmith;

import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.ownership.Drift;
import dev.kindsmith.internal.ownership.Extraction;
import dev.kindsmith.internal.ownership.Intents;
import dev.kindsmith.internal.store.Shape;

/**
 * Reads what a field manager owns from {@code metadata.managedFields}. Only what the manager wrote
 * with a server-side apply counts, and the object must be as a server returned it.
 */
public final class ManagedFields {
  private static final String WHOLE_OBJECT = "";
  private static final String STATUS = "status";

  private ManagedFields() {}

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
    return Drift.exists(live, manager, WHOLE_OBJECT, Intents.of(intent));
  }

  /** As {@link #wouldChange(K8sObject, String, ArgsOf)}, for a part of an object. */
  public static <T extends K8sObject> boolean wouldChange(
      T live, String manager, PatchOf<T> intent) {
    return Drift.exists(live, manager, WHOLE_OBJECT, Intents.of(intent));
  }

  /** As {@link #wouldChange(K8sObject, String, PatchOf)}, for the status subresource. */
  public static <T extends K8sObject> boolean wouldChangeStatus(
      T live, String manager, PatchOf<T> intent) {
    return Drift.exists(live, manager, STATUS, Intents.of(intent));
  }

  private static <P> P extract(
      K8sObject object, String manager, String subresource, Class<P> patchType) {
    return patchType.cast(
        PlainDecoder.fromMap(Shape.of(patchType), Extraction.of(object, manager, subresource)));
  }
}
