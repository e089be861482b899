package dev.kindsmith.operator;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.conversion.RemainderAnnotation;
import dev.kindsmith.internal.conversion.VersionFunction;
import dev.kindsmith.internal.conversion.VersionGraph;
import dev.kindsmith.internal.store.Shape;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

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
  public static final String ANNOTATION = RemainderAnnotation.KEY;

  private final Class<H> hub;
  private final VersionGraph graph;

  private Versions(Class<H> hub, VersionGraph graph) {
    this.hub = hub;
    this.graph = graph;
  }

  /** A kind with one version so far. */
  public static <H extends K8sObject> Versions<H> hub(Class<H> type) {
    return new Versions<>(type, new VersionGraph(ResourceType.of(type), Map.of()));
  }

  /**
   * These versions and one more.
   *
   * <p>Each function gets the source, and a copy in the target's class of the fields that have the
   * same name and type. The source has its defaults. It returns the result, whose metadata is
   * ignored but for its labels and annotations. Both functions run in every conversion, and must
   * depend on nothing but their arguments.
   *
   * @throws IllegalArgumentException if the class is of another kind, or its version is here
   *     already
   */
  public <S extends K8sObject> Versions<H> spoke(
      Class<S> type,
      BiFunction<? super S, ? super H, ? extends H> toHub,
      BiFunction<? super H, ? super S, ? extends S> fromHub) {
    return new Versions<>(
        hub,
        graph.with(VersionFunction.of(type, hub, toHub), VersionFunction.of(hub, type, fromHub)));
  }

  /** The class of each version, the hub's first. */
  public List<Class<? extends K8sObject>> classes() {
    return graph.classes();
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
          target.getName() + " is not among the versions of " + graph.hub().kind() + ".");
    }
    if (target.isInstance(object)) {
      return target.cast(object);
    }
    return target.cast(
        PlainDecoder.fromMap(Shape.of(target), graph.convert(object.asMap(), wanted)));
  }

  VersionGraph graph() {
    return graph;
  }
}
