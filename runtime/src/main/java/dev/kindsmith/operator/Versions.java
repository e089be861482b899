package dev.kindsmith.operator;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The versions of one kind, and how to convert between them. One is the hub, as a rule the stored
 * one, and each of the others has a function to it and one from it.
 *
 * <p>What the target cannot hold travels in the annotation {@link #ANNOTATION}, so a round trip
 * loses nothing. An edit that was made in between wins over what the annotation remembers.
 *
 * <p>Immutable and thread-safe.
 *
 * @param <H> the hub's class
 */
public final class Versions<H extends K8sObject> {
  /** The key of the annotation that holds what a version has no place for. */
  public static final String ANNOTATION = "kindsmith.dev/conversion";

  private final ResourceType<H> hub;

  /** The way from each spoke to the hub, by apiVersion. */
  private final Map<String, VersionStep> spokes;

  private Versions(ResourceType<H> hub, Map<String, VersionStep> spokes) {
    this.hub = hub;
    this.spokes = spokes;
  }

  /** A kind with one version so far. */
  public static <H extends K8sObject> Versions<H> hub(Class<H> type) {
    return new Versions<>(ResourceType.of(type), Map.of());
  }

  /**
   * These versions and one more.
   *
   * <p>Each function gets the source, and a copy in the target's class of the fields that have the
   * same name and type. It returns the result, whose metadata is ignored but for labels and
   * annotations that it adds. Both functions run in every conversion, and must depend on nothing
   * but their arguments.
   *
   * @throws IllegalArgumentException if the class is of another kind, or its version is here
   *     already
   */
  public <S extends K8sObject> Versions<H> spoke(
      Class<S> type,
      BiFunction<? super S, ? super H, ? extends H> toHub,
      BiFunction<? super H, ? super S, ? extends S> fromHub) {
    ResourceType<S> spoke = ResourceType.of(type);
    if (!spoke.group().equals(hub.group()) || !spoke.kind().equals(hub.kind())) {
      throw new IllegalArgumentException(spoke + " is not a version of " + hub + ".");
    }
    if (spoke.version().equals(hub.version()) || spokes.containsKey(spoke.apiVersion())) {
      throw new IllegalArgumentException(spoke + " is among these versions already.");
    }
    Map<String, VersionStep> more = new LinkedHashMap<>(spokes);
    more.put(
        spoke.apiVersion(),
        new VersionStep(
            VersionFunction.of(type, hub.type(), toHub),
            VersionFunction.of(hub.type(), type, fromHub)));
    return new Versions<>(hub, more);
  }

  /** The class of each version, the hub's first. */
  public List<Class<? extends K8sObject>> classes() {
    List<Class<? extends K8sObject>> classes = new ArrayList<>(List.of(hub.type()));
    spokes.values().forEach(step -> classes.add(step.forth().source()));
    return List.copyOf(classes);
  }

  /**
   * The object in the target's version. What a function throws is passed on.
   *
   * @param object in any of the versions, as its own class or as a {@code GenericResource}
   * @throws ConversionException if the object or the target is none of these versions; if the
   *     annotation is damaged or would be too large; or if it would hold a sensitive value
   */
  public <T extends K8sObject> T convert(K8sObject object, Class<T> target) {
    String wanted = ResourceType.of(target).apiVersion();
    if (!classes().contains(target)) {
      throw new ConversionException(
          target.getName() + " is not among the versions of " + hub.kind() + ".");
    }
    if (target.isInstance(object)) {
      return target.cast(object);
    }
    return target.cast(PlainDecoder.fromMap(Shape.of(target), convertTree(object.asMap(), wanted)));
  }

  /** As {@link #convert}, on plain values. */
  Map<String, @Nullable Object> convertTree(Map<?, ?> object, String wanted) {
    Map<String, @Nullable Object> tree = Trees.copyObject(object);
    String present = String.valueOf(tree.get("apiVersion"));
    if (!hub.kind().equals(tree.get("kind"))) {
      throw new ConversionException(
          "These are versions of " + hub.kind() + ", not of " + tree.get("kind") + ".");
    }
    VersionStep up = toHub(present);
    VersionStep down = toHub(wanted);
    if (present.equals(wanted)) {
      return tree;
    }
    Map<String, @Nullable Object> inHub = up == null ? tree : up.convert(tree);
    return down == null ? inHub : down.reversed().convert(inHub);
  }

  /** Null for the hub itself. */
  private @Nullable VersionStep toHub(String apiVersion) {
    VersionStep step = spokes.get(apiVersion);
    if (step == null && !apiVersion.equals(hub.apiVersion())) {
      throw new ConversionException(
          apiVersion + " is not among the versions of " + hub.kind() + ".");
    }
    return step;
  }
}
