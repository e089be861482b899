package dev.kindsmith.internal.readiness;

import static dev.kindsmith.common.value.Trees.number;
import static dev.kindsmith.common.value.Trees.text;
import static dev.kindsmith.internal.readiness.Progress.READY;
import static dev.kindsmith.internal.readiness.Progress.failed;
import static dev.kindsmith.internal.readiness.Progress.waiting;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Serving;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What readiness means for each kind. It reads wire names, so any class for a kind will do. */
public final class ReadinessRules {
  /** What custom kinds that have no {@code Ready} condition commonly have in its place. */
  private static final List<String> SIGNS_OF_SUCCESS =
      List.of("Accepted", "Programmed", "Established", "Available", "Succeeded", "Complete");

  private final K8sObject object;
  private final @Nullable Object spec;
  private final @Nullable Object status;

  public ReadinessRules(K8sObject object) {
    this.object = object;
    this.spec = object.asMap().get("spec");
    this.status = object.asMap().get("status");
  }

  public Progress judge() {
    if (object.metadata().deletionTimestamp().isPresent()) {
      return waiting("it is being deleted");
    }
    if (isStale(status)) {
      return unseen();
    }
    if (isTrue("Stalled")) {
      Object stalled = find("Stalled");
      return isStale(stalled) ? unseen() : failed("it has stalled" + details(stalled));
    } else if (isTrue("Reconciling")) {
      return waiting("it is being reconciled" + details(find("Reconciling")));
    }
    return switch (GroupVersionKind.of(object.apiVersion(), object.kind()).groupKind()) {
      case "apps/Deployment", "extensions/Deployment" -> onceSeen(this::deployment);
      case "apps/StatefulSet" -> onceSeen(this::statefulSet);
      case "apps/DaemonSet", "extensions/DaemonSet" -> onceSeen(this::daemonSet);
      case "apps/ReplicaSet", "ReplicationController" -> onceSeen(this::replicaSet);
      case "batch/Job" -> job();
      case "Pod" -> pod();
      case "Node" -> condition("Ready");
      case "PersistentVolumeClaim" -> claim();
      case "PersistentVolume" -> volume();
      case "Service" -> text(spec, "type").equals("LoadBalancer") ? loadBalancer() : READY;
      case "networking.k8s.io/Ingress", "extensions/Ingress" -> loadBalancer();
      case "apiextensions.k8s.io/CustomResourceDefinition" -> definition();
      case "apiregistration.k8s.io/APIService" -> condition("Available");
      default -> find("Ready") != null ? condition("Ready") : withoutReadyCondition();
    };
  }

  private Progress withoutReadyCondition() {
    Shape shape = Shape.ofObject(object);
    if (Serving.isBuiltIn(shape, object.apiVersion())) {
      return READY;
    }
    Progress[] signs =
        SIGNS_OF_SUCCESS.stream()
            .filter(type -> find(type) != null)
            .map(this::condition)
            .toArray(Progress[]::new);
    if (signs.length > 0) {
      return first(signs);
    }
    // Only a class can tell that a controller has yet to report, rather than that it never will.
    SchemaCursor conditions = shape.cursor().declaredChild("status").declaredChild("conditions");
    boolean mayReport =
        shape.field("status") != null && (conditions.isDescribed() || conditions.isFreeForm());
    if (mayReport) {
      return condition("Ready");
    }
    return shape.field("status") != null && isUnwritten(shape)
        ? waiting("its controller has written no status")
        : READY;
  }

  /** Whether the status has nothing but what a server gives it from the schema's defaults. */
  private boolean isUnwritten(Shape shape) {
    WritePipeline pipeline = new WritePipeline(shape);
    return status == null
        || status.equals(Map.of())
        || Stream.of(Map.of(), Map.of("status", Map.of()))
            .anyMatch(blank -> Canonical.same(status, pipeline.stored(blank).get("status")));
  }

  private Progress definition() {
    Object names = find("NamesAccepted");
    return text(names, "status").equals("False")
        ? failed("its names were refused" + details(names))
        : condition("Established");
  }

  private Progress deployment() {
    Object progress = find("Progressing");
    String stage = text(progress, "reason");
    if (stage.equals("ProgressDeadlineExceeded")) {
      return failed("the rollout exceeded its progress deadline" + details(progress));
    }
    // A paused Deployment, or one with no deadline, never reports the end of a rollout.
    boolean isFinished =
        progress == null
            || stage.equals("NewReplicaSetAvailable")
            || stage.equals("DeploymentPaused");
    Progress readiness =
        first(
            atLeast("updatedReplicas", replicas(), "replicas are updated"),
            noSurplus(),
            atLeast("availableReplicas", replicas(), "replicas are available"),
            condition("Available"),
            isFinished ? READY : waiting("the rollout has not finished" + details(progress)));
    if (readiness.isReady()) {
      return READY;
    }
    return waiting(
        readiness.reason()
            + (stage.equals("DeploymentPaused") ? "; the rollout is paused" : "")
            + (isTrue("ReplicaFailure") ? details(find("ReplicaFailure")) : ""));
  }

  private Progress statefulSet() {
    Progress running =
        first(
            atLeast("replicas", replicas(), "replicas exist"),
            noSurplus(),
            atLeast("readyReplicas", replicas(), "replicas are ready"),
            number(spec, "minReadySeconds") > 0
                ? atLeast("availableReplicas", replicas(), "replicas are available")
                : READY);
    if (updatesOnDelete()) {
      return running;
    }
    long partition = number(spec, "updateStrategy", "rollingUpdate", "partition");
    if (partition > 0) {
      return first(
          running, atLeast("updatedReplicas", replicas() - partition, "replicas are updated"));
    }
    String revision = text(status, "updateRevision");
    return first(
        running,
        revision.equals(text(status, "currentRevision"))
            ? atLeast("currentReplicas", replicas(), "replicas are current")
            : first(
                atLeast("updatedReplicas", replicas(), "replicas are updated"),
                waiting("revision " + revision + " is not yet the current one")));
  }

  private Progress daemonSet() {
    if (Trees.at(status, "desiredNumberScheduled") == null) {
      return waiting("its controller has not counted its nodes");
    }
    long nodes = number(status, "desiredNumberScheduled");
    return first(
        updatesOnDelete() ? READY : atLeast("updatedNumberScheduled", nodes, "pods are updated"),
        atLeast("numberAvailable", nodes, "pods are available"),
        ifCounted("numberReady", nodes, "pods are ready"));
  }

  private Progress replicaSet() {
    return first(
        isTrue("ReplicaFailure")
            ? waiting("it cannot create or delete a pod" + details(find("ReplicaFailure")))
            : READY,
        noSurplus(),
        atLeast("availableReplicas", replicas(), "replicas are available"),
        ifCounted("readyReplicas", replicas(), "replicas are ready"));
  }

  private Progress job() {
    if (isTrue("Failed")) {
      return failed("the job failed" + details(find("Failed")));
    } else if (isTrue("Complete")) {
      return READY;
    }
    return waiting(
        isTrue("Suspended")
            ? "the job is suspended"
            : "the job has %s active, %s succeeded and %s failed pods"
                .formatted(
                    number(status, "active"),
                    number(status, "succeeded"),
                    number(status, "failed")));
  }

  private Progress pod() {
    String phase = text(status, "phase");
    if (phase.equals("Failed")) {
      return failed("the pod failed" + details(status));
    } else if (phase.equals("Succeeded") || isTrue("Ready")) {
      return READY;
    }
    for (String list : List.of("initContainerStatuses", "containerStatuses")) {
      for (Object container : Trees.array(Trees.at(status, list))) {
        Object wait = Trees.at(container, "state", "waiting");
        if (wait != null) {
          return waiting("container " + text(container, "name") + " is waiting" + details(wait));
        }
      }
    }
    return condition(
        find("PodScheduled") == null || isTrue("PodScheduled") ? "Ready" : "PodScheduled");
  }

  private Progress claim() {
    return switch (text(status, "phase")) {
      case "Bound" -> READY;
      case "Lost" -> failed("the claim has lost its volume");
      default -> waiting("the claim is not bound");
    };
  }

  private Progress volume() {
    return switch (text(status, "phase")) {
      case "Available", "Bound" -> READY;
      case "Failed" -> failed("the volume could not be reclaimed" + details(status));
      default -> waiting("the volume is neither available nor bound");
    };
  }

  private Progress loadBalancer() {
    return Trees.array(Trees.at(status, "loadBalancer", "ingress")).isEmpty()
        ? waiting("the load balancer has no address")
        : READY;
  }

  private Progress condition(String type) {
    Object condition = find(type);
    if (condition == null) {
      return waiting("it has no " + type + " condition");
    } else if (isStale(condition)) {
      return unseen();
    }
    return isTrue(type)
        ? READY
        : waiting(type + " is " + text(condition, "status") + details(condition));
  }

  /** Until a workload's controller has written a status, its counts of zero mean nothing. */
  private Progress onceSeen(Supplier<Progress> rule) {
    return status == null || number(status, "observedGeneration") < generation()
        ? unseen()
        : rule.get();
  }

  private boolean isStale(@Nullable Object report) {
    return Trees.at(report, "observedGeneration") instanceof Number seen
        && seen.longValue() < generation();
  }

  private Progress unseen() {
    return waiting("its controller has not seen generation " + Math.max(1, generation()));
  }

  private Progress atLeast(String count, long wanted, String what) {
    long found = number(status, count);
    return found >= wanted ? READY : waiting(found + " of " + wanted + " " + what);
  }

  private Progress ifCounted(String count, long wanted, String what) {
    return Trees.at(status, count) == null ? READY : atLeast(count, wanted, what);
  }

  private Progress noSurplus() {
    long found = number(status, "replicas");
    return found <= replicas()
        ? READY
        : waiting((found - replicas()) + " of " + found + " replicas have yet to stop");
  }

  private static Progress first(Progress... checks) {
    return Arrays.stream(checks).filter(check -> !check.isReady()).findFirst().orElse(READY);
  }

  private long generation() {
    return object.metadata().generation().orElse(0L);
  }

  private long replicas() {
    return Trees.at(spec, "replicas") == null ? 1 : number(spec, "replicas");
  }

  private boolean updatesOnDelete() {
    return text(spec, "updateStrategy", "type").equals("OnDelete");
  }

  private @Nullable Object find(String type) {
    return Trees.array(Trees.at(status, "conditions")).stream()
        .filter(condition -> text(condition, "type").equals(type))
        .findFirst()
        .orElse(null);
  }

  private boolean isTrue(String type) {
    return text(find(type), "status").equalsIgnoreCase("True");
  }

  private static String details(@Nullable Object report) {
    String details =
        Stream.of(text(report, "reason"), text(report, "message"))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(": "));
    return details.isEmpty() ? "" : " (" + details + ")";
  }
}
