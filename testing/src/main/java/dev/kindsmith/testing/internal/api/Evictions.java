package dev.kindsmith.testing.internal.api;

import dev.kindsmith.Selector;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.meta.v1.LabelSelector;
import dev.kindsmith.testing.internal.request.Answer;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.request.DeleteRequest;
import dev.kindsmith.testing.internal.request.RequestBody;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pod's eviction subresource: a delete that the status of a disruption budget can refuse. */
record Evictions(Reads reads, Deleting deletions) {
  private static final String BUDGETS = "poddisruptionbudgets.policy";
  private static final Set<String> IDLE_PHASES = Set.of("Pending", "Succeeded", "Failed");

  Answer evict(ApiCall call) {
    if (!Meta.text(RequestBody.read(call).object(), "name").equals(call.name())) {
      throw new ApiError(400, "name in URL does not match name in Eviction object");
    }
    DeleteRequest request = DeleteRequest.of(call);
    Map<String, @Nullable Object> pod = reads.get(call);
    String phase = Objects.toString(Trees.at(pod, "status", "phase"), "Pending");
    List<ObjectKey> budgets =
        IDLE_PHASES.contains(phase) || Meta.isTerminating(pod) ? List.of() : budgetsOf(call, pod);
    if (budgets.size() > 1) {
      throw ApiError.unexplained(
          "This pod has more than one PodDisruptionBudget, which the eviction subresource does not"
              + " support.");
    }
    budgets.forEach(budget -> spend(budget, pod, request.isDryRun()));
    deletions.delete(call.kind(), pod, request);
    Map<String, @Nullable Object> status = Bodies.status("Success");
    status.put("code", 201);
    return new Answer(201, status);
  }

  private List<ObjectKey> budgetsOf(ApiCall call, Map<String, @Nullable Object> pod) {
    ObjectStore store = reads.store();
    return store
        .scan(BUDGETS, call.namespace(), "", store.version())
        .filter(
            budget ->
                Trees.at(budget, "spec", "selector") instanceof Map<?, ?> selector
                    && Selector.of(LabelSelector.fromMap(Trees.object(selector)))
                        .matches(Meta.labels(pod)))
        .map(budget -> new ObjectKey(BUDGETS, call.namespace(), Meta.text(budget, "name")))
        .toList();
  }

  private void spend(ObjectKey key, Map<String, @Nullable Object> pod, boolean isDryRun) {
    Map<String, @Nullable Object> budget =
        Trees.copyObject(Objects.requireNonNull(reads.store().get(key)));
    Map<String, @Nullable Object> status = Trees.object(budget.get("status"));
    long desired = Trees.number(status, "desiredHealthy");
    boolean sparesUnready =
        "AlwaysAllow".equals(Trees.at(budget, "spec", "unhealthyPodEvictionPolicy"))
            || (desired > 0 && Trees.number(status, "currentHealthy") >= desired);
    if (sparesUnready && !isReady(pod)) {
      return;
    }
    long allowed = Trees.number(status, "disruptionsAllowed");
    if (allowed <= 0
        || Trees.number(status, "observedGeneration")
            < Trees.number(budget, "metadata", "generation")) {
      String why = "The disruption budget " + key.name() + " allows no disruption now.";
      throw new ApiError(429, "Cannot evict pod as it would violate the pod's disruption budget.")
          .because("DisruptionBudget", "", why);
    } else if (!isDryRun) {
      status.put("disruptionsAllowed", allowed - 1);
      reads.store().put(key, budget);
    }
  }

  private static boolean isReady(Map<String, @Nullable Object> pod) {
    return Trees.array(Trees.at(pod, "status", "conditions")).stream()
        .anyMatch(
            condition ->
                "Ready".equals(Trees.at(condition, "type"))
                    && "True".equals(Trees.at(condition, "status")));
  }
}
