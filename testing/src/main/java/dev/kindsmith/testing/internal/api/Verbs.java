package dev.kindsmith.testing.internal.api;

import dev.kindsmith.testing.ApiVerb;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.request.Answer;
import dev.kindsmith.testing.internal.request.AnswerForm;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.DeleteRequest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands each request but a watch to the code for its verb and subresource. */
record Verbs(
    Reads reads,
    RequestedObjects requested,
    Lifecycle lifecycle,
    Deleting deletions,
    Writing writes) {
  Answer run(ApiCall call, AnswerForm form) {
    ApiVerb verb = call.verb();
    if (verb == ApiVerb.LIST) {
      return Answer.ok(reads.list(call, form, object -> {}));
    } else if (verb == ApiVerb.DELETE_COLLECTION) {
      return Answer.ok(deleteCollection(call, form));
    }
    Answer answer = onOneObject(call, verb);
    return new Answer(answer.code(), form.object(answer.body()));
  }

  private Answer onOneObject(ApiCall call, ApiVerb verb) {
    String subresource = call.subresource();
    boolean isEviction = subresource.equals("eviction");
    boolean takesCreate = call.name().isEmpty() || isEviction;
    if (takesCreate != (verb == ApiVerb.CREATE)
        || (verb == ApiVerb.DELETE && !subresource.isEmpty())) {
      throw ApiError.methodNotAllowed();
    }
    Scaling scaling = new Scaling(reads, requested, lifecycle);
    if (verb == ApiVerb.GET) {
      return subresource.equals("scale") ? scaling.get(call) : Answer.ok(reads.read(call));
    } else if (verb == ApiVerb.DELETE) {
      DeleteRequest request = DeleteRequest.of(call);
      return Answer.ok(deletions.delete(call.kind(), reads.get(call), request));
    }
    List<String> patchTypes = RequestedObjects.patchTypes(call.kind());
    if (verb == ApiVerb.PATCH && !patchTypes.contains(call.mediaType())) {
      throw new ApiError(
          415,
          "the body of the request was in an unknown format - accepted media types include: "
              + String.join(", ", patchTypes));
    }
    call.checkWriteOptions();
    if (isEviction) {
      return new Evictions(reads, deletions).evict(call);
    } else if (subresource.equals("scale")) {
      return scaling.write(call);
    }
    return writes.run(call);
  }

  private Map<String, @Nullable Object> deleteCollection(ApiCall call, AnswerForm form) {
    HostedKind kind = call.kind();
    if (kind.isNamespace() || (kind.type().isNamespaced() && call.namespace().isEmpty())) {
      throw ApiError.methodNotAllowed();
    }
    DeleteRequest request = DeleteRequest.of(call);
    return reads.list(call, form, object -> deletions.delete(kind, object, request));
  }
}
