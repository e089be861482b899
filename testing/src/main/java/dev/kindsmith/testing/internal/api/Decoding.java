package dev.kindsmith.testing.internal.api;

import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.ownership.StoredForm;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.store.Meta;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what a client sent into an object of the kind: pruned, defaulted and respelt. */
final class Decoding {
  private Decoding() {}

  /** The object in the body of a create or a replace. */
  static Map<String, @Nullable Object> ofBody(ApiCall call) {
    RequestBody body = RequestBody.read(call);
    ResourceType<?> type = call.kind().type();
    String prefix =
        "%s in version \"%s\" cannot be handled as a %1$s: ".formatted(type.kind(), type.version());
    return decode(call, body.object(), body.repeated(), why -> new ApiError(400, prefix + why));
  }

  /** The object that a patch has made. */
  static Map<String, @Nullable Object> ofPatched(
      ApiCall call, @Nullable Object patched, RequestBody patch) {
    return decode(
        call,
        Trees.object(patched),
        patch.repeated(),
        why -> ApiError.invalid("", "", "", List.of(FieldError.invalid("patch", why))));
  }

  private static Map<String, @Nullable Object> decode(
      ApiCall call,
      Map<String, @Nullable Object> sent,
      List<ValuePath> repeated,
      Function<String, ApiError> refusal) {
    List<String> complaints = new ArrayList<>();
    repeated.forEach(
        path -> complaints.add("duplicate field \"" + ServerPaths.dotted(path) + "\""));
    Map<String, @Nullable Object> object =
        decode(
            call.kind(),
            sent,
            path -> complaints.add("unknown field \"" + ServerPaths.dotted(path) + "\""),
            refusal);
    String validation = call.parameter("fieldValidation");
    if (validation.equals("Strict") && !complaints.isEmpty()) {
      throw refusal.apply("strict decoding error: " + String.join(", ", complaints));
    } else if (!validation.equals("Ignore")) {
      call.warnings().addAll(complaints);
    }
    return object;
  }

  /** A copy that shares nothing with what was sent. */
  static Map<String, @Nullable Object> decode(
      HostedKind kind,
      Map<String, @Nullable Object> sent,
      Consumer<ValuePath> unknown,
      Function<String, ApiError> refusal) {
    Map<String, @Nullable Object> object = Trees.copyObject(sent);
    requireType(kind, object, "apiVersion", kind.type().apiVersion(), refusal);
    requireType(kind, object, "kind", kind.type().kind(), refusal);
    requireReadable(kind, object, refusal);
    try {
      object = StoredForm.pruned(kind.shape(), object, unknown);
    } catch (IllegalArgumentException inEmbeddedMetadata) {
      throw refusal.apply(String.valueOf(inEmbeddedMetadata.getMessage()));
    }
    Meta.set(
        object,
        "ownerReferences",
        Meta.list(object, "ownerReferences").stream().distinct().toList());
    Namespaces.label(kind, object);
    return object;
  }

  /** A value of the wrong type fails here, unless it is a custom resource's own. */
  static void requireReadable(
      HostedKind kind, Map<String, @Nullable Object> object, Function<String, ApiError> refusal) {
    try {
      PlainDecoder.fromMap(
          kind.shape(), kind.isBuiltIn() ? object : Trees.pick(object, Set.of("metadata")));
    } catch (IllegalArgumentException e) {
      throw refusal.apply(String.valueOf(e.getMessage()));
    }
  }

  private static void requireType(
      HostedKind kind,
      Map<String, @Nullable Object> object,
      String field,
      String expected,
      Function<String, ApiError> refusal) {
    Object sent = object.put(field, expected);
    boolean isImplied = kind.isBuiltIn() && (sent == null || sent.equals(""));
    if (!isImplied && !expected.equals(sent)) {
      throw refusal.apply("the " + field + " in the data (" + sent + ") must be " + expected);
    }
  }
}
