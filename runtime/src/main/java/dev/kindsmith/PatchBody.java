package dev.kindsmith;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.patch.JsonPatch;
import dev.kindsmith.internal.patch.MergePatch;
import dev.kindsmith.internal.patch.PatchFormat;
import dev.kindsmith.internal.patch.Patchable;
import dev.kindsmith.internal.patch.StrategicPatch;
import dev.kindsmith.internal.server.Intents;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of a PATCH request, with its media type. Immutable. {@link Patches} makes these. */
public final class PatchBody {
  private final PatchFormat format;
  private final JsonValue document;
  private final boolean isEmpty;

  /** The resourceVersion that the object must still have, which is not yet in the document. */
  private final @Nullable String guard;

  PatchBody(PatchFormat format, @Nullable Object document, boolean isEmpty) {
    this(format, JsonValue.of(document), isEmpty, null);
  }

  private PatchBody(
      PatchFormat format, JsonValue document, boolean isEmpty, @Nullable String guard) {
    this.format = format;
    this.document = document;
    this.isEmpty = isEmpty;
    this.guard = guard;
  }

  /**
   * A patch that was written elsewhere.
   *
   * @throws IllegalArgumentException if the media type is not a patch's, or the text is not JSON of
   *     the right sort for it
   */
  public static PatchBody of(String mediaType, String json) {
    PatchFormat format = PatchFormat.of(mediaType);
    JsonValue document = JsonValue.parse(json);
    if (format == PatchFormat.JSON && !(document.toPlain() instanceof List<?>)) {
      throw new IllegalArgumentException("A JSON patch is an array of operations.");
    }
    boolean needsObject = format == PatchFormat.STRATEGIC || format == PatchFormat.APPLY;
    if (needsObject && !(document.toPlain() instanceof Map<?, ?>)) {
      throw new IllegalArgumentException("A body of type " + mediaType + " is an object.");
    }
    Object nothing = format == PatchFormat.JSON ? List.of() : Map.of();
    return new PatchBody(
        format, document, format != PatchFormat.APPLY && nothing.equals(document.toPlain()));
  }

  /** The request's {@code Content-Type}. */
  public String mediaType() {
    return format.mediaType;
  }

  /** The request's body, sensitive values included. Send it as UTF-8. */
  public String json() {
    String json = K8sJson.writeString(guardedDocument());
    return format == PatchFormat.APPLY ? Intents.readableAsYaml(json) : json;
  }

  /**
   * Whether there is no need to send this, as for a diff of equal objects. An apply is never empty:
   * it gives up every field that it leaves out.
   */
  public boolean isEmpty() {
    return isEmpty;
  }

  /**
   * A copy that a server refuses, with a conflict, if the object was written after it was read.
   *
   * @param seen the object as it was read
   * @throws IllegalArgumentException if the object has no resourceVersion
   */
  public PatchBody guardedBy(K8sObject seen) {
    String version = seen.metadata().resourceVersion().orElse("");
    if (version.isEmpty()) {
      throw new IllegalArgumentException(
          "This "
              + seen.kind()
              + " has no resourceVersion. Guard with one that a server returned.");
    }
    return withGuard(version);
  }

  /**
   * A copy without the guard that a diff or {@link #guardedBy} gave it. A server then applies it to
   * whatever the object has become, and may so undo what others wrote.
   */
  public PatchBody unguarded() {
    return withGuard(null);
  }

  PatchBody withGuard(@Nullable String version) {
    return new PatchBody(format, document, isEmpty, version);
  }

  private JsonValue guardedDocument() {
    if (guard == null) {
      return document;
    }
    Object copy = Trees.copy(document.toPlain());
    if (format == PatchFormat.JSON) {
      // A "test" would fail as 422. Setting the version fails as 409, as the other formats do.
      Trees.array(copy)
          .add(JsonDiff.operation("replace", ValuePath.parse("metadata.resourceVersion"), guard));
    } else {
      setResourceVersion(copy, guard);
    }
    return JsonValue.of(copy);
  }

  static void setResourceVersion(@Nullable Object tree, Object version) {
    Trees.objectIn(Trees.object(tree), "metadata").put("resourceVersion", version);
  }

  /**
   * The object as this patch would leave it, before a server's defaults and checks.
   *
   * @param object an output or Args object, a {@link GenericResource} or a {@link JsonValue}
   * @throws IllegalArgumentException if the patch does not fit the object, or is guarded by another
   *     version of it
   * @throws UnsupportedOperationException for a server-side apply
   */
  @SuppressWarnings("unchecked") // The result has the object's class.
  public <T> T applyTo(T object) {
    Patchable target = Patchable.of(object);
    Object version = target.resourceVersion();
    requireVersion(version, guard);
    Object patch = document.toPlain();
    Object result =
        switch (format) {
          case MERGE -> new MergePatch(target.schema()).apply(target.tree(), patch);
          case JSON -> JsonPatch.apply(target.tree(), Trees.array(patch), target.schema());
          case STRATEGIC -> {
            Patchable.requireMergeKeys(object);
            yield StrategicPatch.apply(target.tree(), patch, target.schema());
          }
          case APPLY ->
              throw new UnsupportedOperationException(
                  "An apply needs a field manager. Use ManagedFields.apply.");
        };
    // A patch from elsewhere has its guard in its text.
    requireVersion(version, Trees.at(result, "metadata", "resourceVersion"));
    return (T) target.with(result);
  }

  private static void requireVersion(@Nullable Object version, @Nullable Object wanted) {
    if (version != null && wanted != null && !version.equals(wanted)) {
      throw new IllegalArgumentException(
          "The patch is for resourceVersion " + wanted + ", but the object has " + version + ".");
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PatchBody that
        && format == that.format
        && guardedDocument().equals(that.guardedDocument());
  }

  @Override
  public int hashCode() {
    return 31 * mediaType().hashCode() + guardedDocument().hashCode();
  }

  /** The media type and the size. The contents may be sensitive, so only {@link #json} has them. */
  @Override
  public String toString() {
    return "PatchBody{" + mediaType() + ", " + json().length() + " characters}";
  }
}
