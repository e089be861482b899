package dev.kindsmith;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.patch.Dependence;
import dev.kindsmith.internal.patch.ItemDeletions;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.patch.MergePatch;
import dev.kindsmith.internal.patch.Overlay;
import dev.kindsmith.internal.patch.PartialLists;
import dev.kindsmith.internal.patch.PatchFormat;
import dev.kindsmith.internal.patch.Patchable;
import dev.kindsmith.internal.patch.Rivals;
import dev.kindsmith.internal.patch.StrategicDiff;
import dev.kindsmith.internal.server.Intents;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the bodies of PATCH requests: from the difference between two objects, from a typed patch,
 * or from an intent to apply.
 *
 * <p>A diff takes two objects of one class: output objects, Args, {@link GenericResource}s or
 * {@link JsonValue}s. If its effect depends on the first object, as when it edits a list by index
 * or replaces one, it is {@linkplain PatchBody#guardedBy guarded} by that object's {@code
 * resourceVersion}, if there is one. What a format cannot express is an {@link
 * IllegalArgumentException} that names a format that can.
 */
public final class Patches {
  private Patches() {}

  /** The JSON merge patch (RFC 7386) between two objects. It sends a changed list whole. */
  public static <T> PatchBody merge(T before, T after) {
    Patchable from = Patchable.of(before);
    Object to = target(from, after);
    Object patch = new MergePatch(from.schema()).diff(from.tree(), to);
    boolean isEmpty =
        from.tree() instanceof Map<?, ?> ? Map.of().equals(patch) : before.equals(after);
    return diff(PatchFormat.MERGE, patch, isEmpty, from);
  }

  /**
   * A typed patch as a JSON merge patch, in which each list replaces the stored one. Setting one
   * member of a union removes the others.
   *
   * @throws IllegalArgumentException if a list is partial: it was started by {@code add...}, {@code
   *     put...} or {@code remove...}, and so lacks the items that it would delete
   */
  public static PatchBody merge(PatchOf<?> patch) {

    return new PatchBody(PatchFormat.MERGE, fields(patch, PatchFormat.MERGE), isBlank(patch));
  }

  /**
   * The strategic merge patch between two objects of a built-in kind. Of a list with merge keys it
   * sends only the items that changed, and their order.
   */
  public static <T> PatchBody strategic(T before, T after) {
    Patchable from = Patchable.of(before);
    Patchable.requireMergeKeys(before);
    Map<String, ?> patch = StrategicDiff.of(from.tree(), target(from, after), from.schema());
    return diff(PatchFormat.STRATEGIC, patch, patch.isEmpty(), from);
  }

  /**
   * A typed patch for a built-in kind as a strategic merge patch. The items of a list with merge
   * keys are merged into the stored ones, so such a list changes nothing if it is empty. Setting
   * one member of a union removes the others.
   *
   * @throws IllegalArgumentException if a partial list would be replaced, or if its merge key is
   *     only one of its keys, as a port's number is
   */
  public static PatchBody strategic(PatchOf<?> patch) {
    Patchable.requireMergeKeys(patch);

    Object fields = fields(patch, PatchFormat.STRATEGIC);
    StrategicDiff.check(fields, Shape.ofObject(patch).cursor());
    return new PatchBody(PatchFormat.STRATEGIC, fields, isBlank(patch));
  }

  /** The JSON patch (RFC 6902) between two objects. It finds list items by index. */
  public static <T> PatchBody json(T before, T after) {
    Patchable from = Patchable.of(before);
    List<Object> operations = JsonDiff.of(from.tree(), target(from, after), from.schema());
    return diff(PatchFormat.JSON, operations, operations.isEmpty(), from);
  }

  /**
   * Args as a server-side apply, which claims the fields that are set and gives up all others.
   *
   * <p>If the intent was made from a live object, the metadata that the server wrote is left out,
   * {@code uid} and {@code resourceVersion} included. Otherwise those two are preconditions.
   */
  public static PatchBody apply(ArgsOf<?> intent) {
    return applyBody(intent);
  }

  /** As {@link #apply(ArgsOf)}, for a part of an object. The patch may have no removals. */
  public static PatchBody apply(PatchOf<?> intent) {
    return applyBody(intent);
  }

  /** As {@link #apply(ArgsOf)}, for an object of any kind, such as one from a manifest. */
  public static PatchBody apply(GenericResource intent) {
    return applyBody(intent);
  }

  /**
   * An output object with a user's override laid over it.
   *
   * <p>Objects and maps merge, and a removal removes. The items of a list with keys match by all of
   * those keys, and new ones follow the base's; a set gains values. Any other list is replaced,
   * unless {@code add...} started it: then its items follow the base's. Setting one member of a
   * union drops the others: {@code value} or {@code valueFrom}, a probe's action, a volume's
   * source, or the fields of an {@code @ExactlyOneOf} or {@code @AtMostOneOf}.
   *
   * @throws IllegalArgumentException if an item of the override lacks its key
   */
  public static <T> T overlay(T base, PatchOf<T> patch) {
    return overlaid(base, patch);
  }

  /**
   * As {@link #overlay(Object, PatchOf)}, for Args.
   *
   * @throws MissingFieldException if the result lacks required fields
   */
  public static <T, A extends ArgsOf<T>> A overlay(A base, PatchOf<T> patch) {
    return overlaid(base, patch);
  }

  @SuppressWarnings("unchecked") // The result is of the base's class.
  private static <T> T overlaid(T base, PatchOf<?> patch) {
    Patchable from = Patchable.of(base);
    return (T) from.with(Overlay.of(from.tree(), patch.asMap(), from.schema()));
  }

  private static PatchBody diff(
      PatchFormat format, @Nullable Object patch, boolean isEmpty, Patchable from) {
    PatchBody body = new PatchBody(format, patch, isEmpty);
    return from.resourceVersion() instanceof String version
            && !version.isEmpty()
            && Dependence.of(format, patch, from.tree(), from.schema())
        ? body.withGuard(version)
        : body;
  }

  private static Object fields(PatchOf<?> patch, PatchFormat format) {
    SchemaCursor top = Shape.ofObject(patch).cursor();
    ItemDeletions.check(Trees.copyObject(patch.asMap()), top, format);
    PartialLists.check(patch.asMap(), top, format);
    return Rivals.removedIn(patch.asMap(), top, format);
  }

  private static PatchBody applyBody(Object intent) {
    return new PatchBody(PatchFormat.APPLY, Intents.of(intent), false);
  }

  private static boolean isBlank(PatchOf<?> patch) {
    return Shape.ofObject(patch).blank().equals(patch);
  }

  /** The tree to arrive at. A server would take any other resourceVersion in it for a guard. */
  private static @Nullable Object target(Patchable from, Object after) {
    Class<?> type = from.value().getClass();
    if (after.getClass() != type) {
      throw new IllegalArgumentException(
          String.format(
              "A diff needs two objects of one class, but these are a %s and a %s.",
              type.getName(), after.getClass().getName()));
    }
    Patchable to = Patchable.of(after);
    Object version = from.resourceVersion();
    if (version != null) {
      PatchBody.setResourceVersion(to.tree(), version);
    } else if (to.resourceVersion() != null) {
      Trees.object(Trees.at(to.tree(), "metadata")).remove("resourceVersion");
    }
    return to.tree();
  }
}
