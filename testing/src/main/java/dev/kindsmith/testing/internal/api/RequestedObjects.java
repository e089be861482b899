package dev.kindsmith.testing.internal.api;

import dev.kindsmith.ResourceType;
import dev.kindsmith.common.apply.ApplyOutcome;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.FieldManager;
import dev.kindsmith.common.apply.FieldStep;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.patch.JsonPatch;
import dev.kindsmith.internal.patch.MergePatch;
import dev.kindsmith.internal.patch.PatchFormat;
import dev.kindsmith.internal.patch.StrategicPatch;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.internal.server.WriteScope;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.RequestBody;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the object that a write asks for, with its managedFields. Nothing is stored yet. */
record RequestedObjects(HostedKinds kinds, Supplier<Instant> clock) {
  private static final int MOST_OPERATIONS = 10_000;

  /** The media types of the patches that the kind takes. */
  static List<String> patchTypes(HostedKind kind) {
    return Stream.of(PatchFormat.JSON, PatchFormat.MERGE, PatchFormat.STRATEGIC, PatchFormat.APPLY)
        .filter(format -> format != PatchFormat.STRATEGIC || kind.isBuiltIn())
        .map(format -> format.mediaType)
        .toList();
  }

  /** The object, with the call's manager as the owner of what it changes. */
  Map<String, @Nullable Object> written(
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    return written(call.kind(), call.subresource(), call.manager(), live, object);
  }

  Map<String, @Nullable Object> written(
      HostedKind kind,
      String subresource,
      String manager,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    return fieldManager(kind, subresource).update(live, object, manager, clock.get());
  }

  Map<String, @Nullable Object> patched(ApiCall call, Map<String, @Nullable Object> live) {
    RequestBody patch = RequestBody.read(call);
    Map<String, @Nullable Object> target = Trees.copyObject(live);
    SchemaCursor schema = call.kind().schema();
    PatchFormat format = PatchFormat.of(call.mediaType());
    Object result;
    try {
      result =
          switch (format) {
            case JSON -> JsonPatch.apply(target, operations(patch), schema);
            case MERGE -> new MergePatch(schema).apply(target, patch.object());
            default -> StrategicPatch.apply(target, patch.object(), schema);
          };
    } catch (StrategicPatch.BadDirective e) {
      throw new ApiError(400, String.valueOf(e.getMessage()));
    } catch (IllegalArgumentException e) {
      String why = String.valueOf(e.getMessage());
      throw format == PatchFormat.JSON ? new ApiError(422, why) : ApiError.unexplained(why);
    }
    return written(call, live, patch.decodePatched(call, result));
  }

  private static List<?> operations(RequestBody patch) {
    if (!(patch.value() instanceof List<?> operations)
        || !operations.stream().allMatch(Map.class::isInstance)) {
      throw new ApiError(400, "error decoding patch: a JSON patch is an array of operations");
    } else if (operations.size() > MOST_OPERATIONS) {
      throw new ApiError(413, "A JSON patch may have at most " + MOST_OPERATIONS + " operations.");
    }
    return operations;
  }

  Map<String, @Nullable Object> applied(
      ApiCall call, @Nullable Map<String, @Nullable Object> live) {
    HostedKind kind = call.kind();
    Map<String, @Nullable Object> config = RequestBody.read(call).object();
    checkConfiguration(kind, config);
    ApplyOutcome outcome =
        fieldManager(kind, call.subresource()).apply(live, config, call.manager(), clock.get());
    if (!outcome.conflicts().isEmpty() && !call.flag("force")) {
      throw conflict(outcome.conflicts());
    }
    try {
      return kind.pipeline().decodeApplied(outcome.object());
    } catch (IllegalArgumentException unreadable) {
      throw ApiError.unexplained(String.valueOf(unreadable.getMessage()));
    }
  }

  private static void checkConfiguration(HostedKind kind, Map<String, @Nullable Object> config) {
    ResourceType<?> type = kind.type();
    if (!type.apiVersion().equals(config.get("apiVersion"))
        || !type.kind().equals(config.get("kind"))) {
      throw new ApiError(400, "invalid object type: the apiVersion and the kind must be " + type);
    } else if (Meta.get(config, "managedFields") != null) {
      throw new ApiError(400, "metadata.managedFields must be nil");
    }
    List<String> problems = kind.pipeline().applyProblems(config);
    if (!problems.isEmpty()) {
      throw ApiError.unexplained(
          "failed to create typed patch object (" + type + "): " + String.join("\n", problems));
    }
  }

  private static ApiError conflict(List<Claim> conflicts) {
    ApiError error = new ApiError(409, ApplyOutcome.describeConflicts(conflicts));
    for (Claim owner : conflicts) {
      for (List<FieldStep> path : owner.fields().paths()) {
        error.because(
            "FieldManagerConflict",
            ApplyOutcome.describe(path),
            "conflict with " + owner.describeOwner());
      }
    }
    return error;
  }

  private FieldManager fieldManager(HostedKind kind, String subresource) {
    return WriteScope.of(kind.shape(), subresource).fieldManager(kinds.versionsOf(kind));
  }
}
