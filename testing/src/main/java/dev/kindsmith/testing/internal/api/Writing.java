package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.internal.server.Preparation;
import dev.kindsmith.testing.internal.admission.AdmissionWebhooks;
import dev.kindsmith.testing.internal.admission.Authorization;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.request.Answer;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.RequestBody;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Create, replace and patch: from a request to the object that is to be stored. */
record Writing(
    Reads reads,
    RequestedObjects requested,
    Lifecycle lifecycle,
    Authorization authorization,
    AdmissionWebhooks webhooks) {
  private static final int ATTEMPTS = 100;

  /** Another request changed the object while a webhook ran. */
  private static final class Overtaken extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Like a server, it starts again from the new object if another write comes in between. */
  Answer run(ApiCall call) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        return switch (call.verb()) {
          case CREATE -> create(call);
          case UPDATE -> replace(call);
          case APPLY -> apply(call);
          default -> patch(call);
        };
      } catch (Overtaken e) {
        call.warnings().clear();
      }
    }
    throw ApiError.conflict(call.kind(), call.name(), "it changes each time that a webhook runs");
  }

  private Answer create(ApiCall call) {
    if (call.kind().type().isNamespaced() && call.namespace().isEmpty()) {
      throw ApiError.methodNotAllowed();
    }
    Map<String, @Nullable Object> object = RequestBody.read(call).decode(call);
    Meta.edit(object).keySet().removeAll(Preparation.SERVERS_OWN);
    placeInNamespace(call, object);
    if (Meta.get(object, "resourceVersion") != null) {
      throw ApiError.unexplained("resourceVersion should not be set on objects to be created");
    }
    return insert(call, requested.written(call, null, object));
  }

  private Answer replace(ApiCall call) {
    Map<String, @Nullable Object> object = named(call, RequestBody.read(call).decode(call));
    Map<String, @Nullable Object> live = reads.find(call);
    Object uid = Meta.get(object, "uid");
    if (live == null && !(call.kind().has(Trait.CREATED_BY_REPLACE) && isWhole(call))) {
      throw ApiError.notFound(call.kind(), call.name());
    } else if (uid != null && !uid.equals(Meta.get(live, "uid"))) {
      throw ApiError.conflict(
          call.kind(),
          call.name(),
          "Precondition failed: UID in precondition: %s, UID in object meta: %s"
              .formatted(uid, Meta.text(live, "uid")));
    }
    return store(call, live, requested.written(call, live, object));
  }

  private Answer patch(ApiCall call) {
    Map<String, @Nullable Object> live = reads.get(call);
    return store(call, live, named(call, requested.patched(call, live)));
  }

  private Answer apply(ApiCall call) {
    Map<String, @Nullable Object> live = isWhole(call) ? reads.find(call) : reads.get(call);
    Map<String, @Nullable Object> object = requested.applied(call, live);
    if (live == null && Meta.get(object, "uid") != null) {
      throw ApiError.conflict(
          call.kind(),
          call.name(),
          "uid mismatch: the provided object specified uid %s, and no existing object was found"
              .formatted(Meta.get(object, "uid")));
    }
    return store(call, live, named(call, object));
  }

  private Answer store(
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    if (live == null) {
      authorization.checkCreation(call);
      return insert(call, object);
    }
    return Answer.ok(
        lifecycle.update(
            call.kind(),
            call.subresource(),
            live,
            webhooks.mutate(call, live, object),
            call.isDryRun(),
            valid -> admit(call, live, valid)));
  }

  private Answer insert(ApiCall call, Map<String, @Nullable Object> proposed) {
    HostedKind kind = call.kind();
    Map<String, @Nullable Object> object =
        kind.pipeline().prepareCreate(webhooks.mutate(call, null, proposed));
    return new Answer(
        201, lifecycle.insert(kind, object, call.isDryRun(), valid -> admit(call, null, valid)));
  }

  private void admit(
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    authorization.checkContent(call, live, object);
    webhooks.validate(call, live, object);
    if (!call.name().isEmpty()
        && !Meta.text(reads.store().get(call.key()), "resourceVersion")
            .equals(Meta.text(live, "resourceVersion"))) {
      throw new Overtaken();
    }
  }

  private static boolean isWhole(ApiCall call) {
    return call.subresource().isEmpty();
  }

  /** The object, which must be the one that the URL names. */
  static Map<String, @Nullable Object> named(ApiCall call, Map<String, @Nullable Object> object) {
    placeInNamespace(call, object);
    if (!Meta.text(object, "name").equals(call.name())) {
      throw new ApiError(
          400,
          "the name of the object (%s) does not match the name on the URL (%s)"
              .formatted(Meta.text(object, "name"), call.name()));
    }
    return object;
  }

  private static void placeInNamespace(ApiCall call, Map<String, @Nullable Object> object) {
    String sent = Meta.text(object, "namespace");
    if (!call.namespace().isEmpty() && !sent.isEmpty() && !sent.equals(call.namespace())) {
      throw new ApiError(
          400,
          "the namespace of the provided object does not match the namespace sent on the request");
    }
    Meta.set(object, "namespace", call.namespace());
  }
}
