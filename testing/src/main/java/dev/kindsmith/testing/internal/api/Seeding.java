package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores the objects that a test starts from, with the status and metadata that they have. */
record Seeding(RequestedObjects requested, Lifecycle lifecycle) {
  private static final String MANAGER = "seed";

  Map<String, @Nullable Object> seed(Map<String, @Nullable Object> given) {
    String apiVersion = Trees.text(given, "apiVersion");
    String name = Trees.text(given, "kind");
    HostedKind kind =
        lifecycle
            .kinds()
            .byKind(apiVersion, name)
            .orElseThrow(
                () ->
                    refusal(
                        "No registry of this FakeCluster has " + apiVersion + " " + name + "."));
    Consumer<ValuePath> unknown =
        path -> {
          throw refusal(name + " has no field " + path + ", so a server would drop it.");
        };
    Map<String, @Nullable Object> object = kind.pipeline().decode(given, unknown);
    if (kind.type().isNamespaced()) {
      Meta.edit(object).putIfAbsent("namespace", "default");
      ensureNamespace(Meta.text(object, "namespace"));
    } else {
      Meta.set(object, "namespace", null);
    }
    if (Meta.isTerminating(object)) {
      Meta.edit(object)
          .putIfAbsent(
              "deletionGracePeriodSeconds",
              kind.has(Trait.ENDS_GRACEFULLY) ? Deleting.ownGracePeriod(object) : 0L);
    }
    if (Meta.isTerminating(object)
        && Meta.list(object, "finalizers").isEmpty()
        && Meta.gracePeriod(object) == 0) {
      throw refusal("An object with a deletionTimestamp needs a finalizer, or it would be gone.");
    } else if (Meta.get(object, "managedFields") == null) {
      object = requested.written(kind, "", MANAGER, null, object);
    }
    return lifecycle.seed(kind, object);
  }

  void ensureNamespace(String name) {
    if (lifecycle.store().get(Namespaces.key(name)) == null) {
      seed(
          Bodies.present(
              "apiVersion", "v1", "kind", "Namespace", "metadata", Map.of("name", name)));
    }
  }

  private static ApiError refusal(String message) {
    return new ApiError(400, message);
  }
}
