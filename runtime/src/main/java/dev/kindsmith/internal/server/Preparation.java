package dev.kindsmith.internal.server;

import dev.kindsmith.Time;
import dev.kindsmith.common.builtin.BuiltInKind;
import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.builtin.BuiltInRules;
import dev.kindsmith.internal.store.Shape;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a server itself writes into an object, after it has recorded the owners of its fields. */
public final class Preparation {
  /** What a server writes itself when it creates an object, whatever was sent. */
  public static final Set<String> SERVERS_OWN =
      Set.of(
          "uid",
          "creationTimestamp",
          "deletionTimestamp",
          "deletionGracePeriodSeconds",
          "selfLink");

  private Preparation() {}

  static Map<String, @Nullable Object> forCreate(
      Shape shape, Map<String, @Nullable Object> proposed) {
    boolean keepsStatus = BuiltInKind.of(shape).has(Trait.CREATED_WITH_STATUS);
    Map<String, @Nullable Object> object =
        Trees.copyObject(keepsStatus ? proposed : WriteScope.of(shape, "").confine(null, proposed));
    Meta.edit(object).keySet().removeAll(SERVERS_OWN);
    Meta.set(object, "generation", null);
    if (shape.serving().builtIn()) {
      BuiltInRules.prepareCreate(shape, object);
    }
    return object;
  }

  static Map<String, @Nullable Object> stamped(
      Shape shape, Map<String, @Nullable Object> given, Instant now) {
    Map<String, @Nullable Object> object = Trees.copyObject(given);
    Map<String, @Nullable Object> metadata = Meta.edit(object);
    metadata.remove("resourceVersion");
    metadata.putIfAbsent("uid", UUID.randomUUID().toString());
    metadata.putIfAbsent("creationTimestamp", Time.of(now).toString());
    if (countsGenerations(shape)) {
      metadata.putIfAbsent("generation", 1);
    }
    if (shape.serving().builtIn()) {
      BuiltInRules.stamp(shape, object);
    }
    // A server defaults an object again as it reads it back, so a status that it dropped gets its
    // default.
    return StoredForm.of(shape, object);
  }

  static Map<String, @Nullable Object> forUpdate(
      Shape shape,
      String subresource,
      Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> proposed) {
    Map<String, @Nullable Object> object =
        Trees.copyObject(WriteScope.of(shape, subresource).confine(live, proposed));
    for (String field : List.of("uid", "deletionGracePeriodSeconds")) {
      Meta.edit(object).computeIfAbsent(field, absent -> Meta.get(live, field));
    }
    for (String field : List.of("resourceVersion", "creationTimestamp", "generation")) {
      Meta.set(object, field, Meta.get(live, field));
    }
    if (Meta.isTerminating(live)) {
      Meta.set(object, "deletionTimestamp", Meta.get(live, "deletionTimestamp"));
    }
    if (shape.serving().builtIn()) {
      BuiltInRules.prepareUpdate(shape, live, object);
    }
    if (countsGenerations(shape)
        && !BuiltInKind.of(shape).hasFixedGeneration()
        && !Canonical.same(counted(shape, live), counted(shape, object))) {
      nextGeneration(object);
    }
    return object;
  }

  /** Raises the object's generation, if it has one. */
  public static void nextGeneration(Map<String, @Nullable Object> object) {
    if (Meta.get(object, "generation") instanceof Number generation) {
      Meta.set(object, "generation", generation.longValue() + 1);
    }
  }

  private static boolean countsGenerations(Shape shape) {
    return !shape.serving().builtIn() || BuiltInKind.of(shape).has(Trait.GENERATION);
  }

  /** The parts of an object whose change makes a new generation. */
  private static Map<String, @Nullable Object> counted(
      Shape shape, Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> counted = new HashMap<>(object);
    counted.put(
        "metadata", Trees.pick(object.get("metadata"), BuiltInKind.of(shape).countedMetadata()));
    if (shape.serving().hasStatusSubresource()) {
      counted.remove("status");
    }
    return counted;
  }
}
