package dev.kindsmith.testing.internal.api;

import dev.kindsmith.Selector;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.apply.FieldSet;
import dev.kindsmith.common.schema.DeclaredVersion.ScalePaths;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.meta.v1.LabelSelector;
import dev.kindsmith.testing.ApiVerb;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.ReplicaScale;
import dev.kindsmith.testing.internal.request.Answer;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.request.RequestBody;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The scale subresource. A write is worked out on a Scale that stands for the object's replicas and
 * their owners, and is then carried back to the object.
 */
record Scaling(Reads reads, RequestedObjects requested, Lifecycle lifecycle) {
  private static final String SCALE_VERSION = "autoscaling/v1";
  private static final FieldSet REPLICAS = FieldSet.of("spec.replicas");
  private static final List<String> SHARED_METADATA =
      List.of("name", "namespace", "uid", "resourceVersion", "creationTimestamp");

  Answer get(ApiCall call) {
    Map<String, @Nullable Object> live = reads.get(call);
    String path = paths(call).specReplicas();
    if (!call.kind().isBuiltIn() && ValuePath.parse(path).find(live) == null) {
      throw new ApiError(500, "the spec replicas field \"" + path + "\" does not exist");
    }
    return Answer.ok(scaleOf(call, live));
  }

  Answer write(ApiCall call) {
    Map<String, @Nullable Object> live = reads.get(call);
    List<String> path =
        ValuePath.parse(paths(call).specReplicas()).steps().stream().map(String::valueOf).toList();
    FieldSet field = FieldSet.ofPath(path);
    List<Claim> claims = Claim.readAll(live);
    List<Claim> owners =
        claims.stream()
            .filter(claim -> !claim.fields().intersect(field).isEmpty())
            .map(claim -> claim.in(SCALE_VERSION).owning(REPLICAS))
            .toList();
    Map<String, @Nullable Object> scale = propose(call, Claim.record(owners, scaleOf(call, live)));
    if (Meta.get(scale, "uid") != null && !Meta.text(scale, "uid").equals(Meta.text(live, "uid"))) {
      throw ApiError.conflict(call.kind(), call.name(), "the Scale has the uid of another object");
    }
    Object replicas = Objects.requireNonNullElse(Trees.at(scale, "spec", "replicas"), 0);
    if (call.kind().isBuiltIn() && ((Number) replicas).longValue() < 0) {
      throw ApiError.invalid(
          "autoscaling",
          "Scale",
          call.name(),
          new Finding(ValuePath.parse("spec.replicas"), "must be at least 0"));
    }
    if (call.verb() == ApiVerb.APPLY
        && !call.kind().isBuiltIn()
        && !Canonical.same(replicas, ValuePath.of(path).find(live))) {
      // Kubernetes 1.34 fails so, and a test must not pass where production would not.
      throw ApiError.unexplained(
          "failed to convert new object: a custom resource cannot be scaled by an apply");
    }
    Map<String, @Nullable Object> object = Trees.copyObject(live);
    Map<String, @Nullable Object> parent = object;
    for (String step : path.subList(0, path.size() - 1)) {
      parent = Trees.objectIn(parent, step);
    }
    parent.put(path.get(path.size() - 1), replicas);
    Meta.edit(object).putAll(Trees.pick(scale.get("metadata"), Set.of("resourceVersion")));
    object = Claim.record(carriedBack(call, claims, Claim.readAll(scale), field), object);
    return Answer.ok(
        scaleOf(
            call, lifecycle.update(call.kind(), "", live, object, call.isDryRun(), scaled -> {})));
  }

  private Map<String, @Nullable Object> propose(ApiCall call, Map<String, @Nullable Object> scale) {
    ApiCall asScale = call.as(HostedKind.of(ReplicaScale.class));
    return Writing.named(
        asScale,
        switch (call.verb()) {
          case APPLY -> requested.applied(asScale, scale);
          case PATCH -> requested.patched(asScale, scale);
          default -> requested.written(asScale, scale, RequestBody.read(asScale).decode(asScale));
        });
  }

  /** The object's claims, in which the replicas belong to those who own the Scale's. */
  private static List<Claim> carriedBack(
      ApiCall call, List<Claim> claims, List<Claim> ofScale, FieldSet field) {
    List<Claim> gained =
        ofScale.stream()
            .filter(claim -> !claim.fields().intersect(REPLICAS).isEmpty())
            .map(claim -> claim.in(call.kind().type().apiVersion()).owning(field))
            .collect(Collectors.toCollection(ArrayList::new));
    List<Claim> result = new ArrayList<>();
    for (Claim claim : claims) {
      boolean owns = gained.removeIf(claim::isSameEntry);
      result.add(claim.owning(owns ? claim.fields().union(field) : claim.fields().minus(field)));
    }
    result.addAll(gained);
    return result;
  }

  private static Map<String, @Nullable Object> scaleOf(
      ApiCall call, Map<String, @Nullable Object> object) {
    ScalePaths paths = paths(call);
    Object wanted = ValuePath.parse(paths.specReplicas()).find(object);
    // A class that was declared for a built-in kind gets no defaults.
    wanted = wanted == null && call.kind().isBuiltIn() ? (Object) 1 : wanted;
    Object actual = ValuePath.parse(paths.statusReplicas()).find(object);
    return Bodies.present(
        "kind", "Scale",
        "apiVersion", SCALE_VERSION,
        "metadata", Trees.pick(object.get("metadata"), SHARED_METADATA),
        "spec", Bodies.present("replicas", Canonical.same(wanted, 0) ? null : wanted),
        "status",
            Bodies.present(
                "replicas", Objects.requireNonNullElse(actual, 0),
                "selector", selectorOf(call, object)));
  }

  private static @Nullable Object selectorOf(ApiCall call, Map<String, @Nullable Object> object) {
    String path = paths(call).labelSelector();
    Object selector = path.isEmpty() ? null : ValuePath.parse(path).find(object);
    if (!(selector instanceof Map<?, ?>)) {
      return selector;
    }
    boolean isPlainMap = call.kind().type().group().isEmpty();
    Map<String, ?> labels = isPlainMap ? Map.of("matchLabels", selector) : Trees.object(selector);
    return Selector.of(LabelSelector.fromMap(labels)).toString();
  }

  private static ScalePaths paths(ApiCall call) {
    return Objects.requireNonNull(call.kind().scale());
  }
}
