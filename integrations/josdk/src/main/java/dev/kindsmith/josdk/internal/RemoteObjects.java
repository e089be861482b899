package dev.kindsmith.josdk.internal;

import dev.kindsmith.GenericResource;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The objects that the garbage collector cannot delete with their primary, because they are
 * cluster-scoped or in another namespace. Before one is written, the primary gets a finalizer, and
 * an annotation of the same name that says where to look. Clusters store both, so their form must
 * never change.
 */
final class RemoteObjects {
  private static final int LOCKS = 64;
  private static final int ATTEMPTS = 10;

  /** Where one dependent has objects. The namespace is empty for a cluster-scoped kind. */
  record Place(String dependent, String apiVersion, String kind, String namespace) {
    String text() {
      return String.join(":", dependent, apiVersion, kind, namespace);
    }
  }

  private final ControllerState controller;
  private final String finalizer;

  /** A write and the clean-up of one primary never overlap, or the write could outlive both. */
  private final List<Object> locks = Stream.generate(Object::new).limit(LOCKS).toList();

  RemoteObjects(ControllerState controller) {
    this.controller = controller;
    this.finalizer = "owned.kindsmith.dev/" + Mark.labelValue(controller.manager());
  }

  /** The name of the finalizer, and the key of the annotation. */
  String finalizer() {
    return finalizer;
  }

  boolean isRecorded(HasMetadata primary, Place place) {
    return primary.hasFinalizer(finalizer()) && placesOf(primary).contains(place);
  }

  /** Records a place on the primary, and then runs a write to it. */
  <V> V recording(HasMetadata primary, Place place, Supplier<V> write) {
    synchronized (lockFor(primary)) {
      editPlaces(
          primary,
          places -> Stream.concat(places.stream(), Stream.of(place)).collect(Collectors.toSet()));
      return write.get();
    }
  }

  /** Deletes a dependent's objects in all other places. The finalizer goes with the last place. */
  void keepOnly(HasMetadata primary, Mark mark, Set<Place> kept) {
    Set<Place> retired = placesOf(primary);
    retired.removeIf(place -> !place.dependent().equals(mark.dependent()) || kept.contains(place));
    if (retired.isEmpty()) {
      return;
    }
    synchronized (lockFor(primary)) {
      controller.requireAlive(primary);
      for (Place place : retired) {
        // A dependent that has moved to another version of its kind still has the same objects.
        if (kept.stream()
            .noneMatch(
                other ->
                    other.namespace().equals(place.namespace())
                        && other.kind().equals(place.kind()))) {
          deleteAll(primary, place);
        }
      }
      editPlaces(
          primary,
          places ->
              places.stream()
                  .filter(place -> !retired.contains(place))
                  .collect(Collectors.toSet()));
    }
  }

  /** Lets a primary that is being deleted go, after its objects unless they are to be orphaned. */
  void release(HasMetadata seen, boolean isOrphaning) {
    synchronized (lockFor(seen)) {
      HasMetadata primary = controller.requireAlive(seen);
      if (!isOrphaning) {
        placesOf(primary).forEach(place -> deleteAll(primary, place));
      }
      editPlaces(primary, places -> Set.of());
    }
  }

  private void deleteAll(HasMetadata primary, Place place) {
    Resources<GenericResource> kind;
    try {
      kind = Resources.ofKind(controller.client(), place.apiVersion(), place.kind());
    } catch (StatusException.NotFound uninstalled) {
      return;
    }
    Resources<GenericResource> server =
        place.namespace().isEmpty() ? kind : kind.inNamespace(place.namespace());
    Mark mark = new Mark(Mark.labelValue(controller.manager()), place.dependent());
    String selector = Mark.PRIMARY_UID + "=" + primary.getMetadata().getUid();
    for (GenericResource object : server.withLabels(selector).list()) {
      Deletion.ifStill(
          server,
          object,
          latest -> mark.isOn(latest) && Tie.between(latest, primary) == Tie.CONTROLLED);
    }
  }

  private Set<Place> placesOf(HasMetadata primary) {
    Map<String, String> annotations =
        Objects.requireNonNullElse(primary.getMetadata().getAnnotations(), Map.of());
    return Stream.of(annotations.getOrDefault(finalizer(), "").split(",", -1))
        .map(text -> text.split(":", -1))
        .filter(parts -> parts.length == 4)
        .map(parts -> new Place(parts[0], parts[1], parts[2], parts[3]))
        .collect(Collectors.toCollection(HashSet::new));
  }

  private void editPlaces(HasMetadata seen, UnaryOperator<Set<Place>> change) {
    for (int attempt = 1; ; attempt++) {
      HasMetadata live = controller.requireAlive(seen);
      Set<Place> places = change.apply(placesOf(live));
      if (places.equals(placesOf(live)) && live.hasFinalizer(finalizer()) != places.isEmpty()) {
        return;
      }
      List<String> finalizers = new ArrayList<>(live.getFinalizers());
      if (places.isEmpty()) {
        finalizers.remove(finalizer());
      } else if (!finalizers.contains(finalizer())) {
        finalizers.add(finalizer());
      }
      String text = places.stream().map(Place::text).sorted().collect(Collectors.joining(","));
      try {
        controller.patchMetadata(
            live,
            Map.of(
                "finalizers",
                finalizers,
                "annotations",
                Trees.objectOf(finalizer(), text.isEmpty() ? null : text)));
        return;
      } catch (KubernetesClientException e) {
        if (e.getCode() != HttpURLConnection.HTTP_CONFLICT || attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  private Object lockFor(HasMetadata primary) {
    return locks.get(Math.floorMod(primary.getMetadata().getUid().hashCode(), LOCKS));
  }
}
