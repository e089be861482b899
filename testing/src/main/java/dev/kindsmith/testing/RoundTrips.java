package dev.kindsmith.testing;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.operator.Versions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks conversions on random objects that are valid for their schema. Each object goes to every
 * other version, is pruned there as a server would, and comes back. No function may throw, the
 * object must be valid in the other version, and it must return as it left. Parts of each object
 * make the trip too, since a server converts such parts during an apply; they need not be valid.
 *
 * <p>Immutable. A seed gives the same objects on every run.
 */
public final class RoundTrips {
  private static final int USUAL_COUNT = 200;
  private static final List<String> IDENTITY = List.of("apiVersion", "kind", "metadata");

  private final Versions<?> versions;
  private final long seed;
  private final int count;
  private final List<K8sObject> samples;

  private RoundTrips(Versions<?> versions, long seed, int count, List<K8sObject> samples) {
    this.versions = versions;
    this.seed = seed;
    this.count = count;
    this.samples = samples;
  }

  /** A check with the seed 0, and 200 objects of each version. */
  public static RoundTrips of(Versions<?> versions) {
    return new RoundTrips(Objects.requireNonNull(versions, "versions"), 0, USUAL_COUNT, List.of());
  }

  /** This check with another seed. */
  public RoundTrips seed(long seed) {
    return new RoundTrips(versions, seed, count, samples);
  }

  /**
   * This check with so many random objects of each version. With 0 it has only the included ones.
   */
  public RoundTrips count(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("The count cannot be negative, but is " + count + ".");
    }
    return new RoundTrips(versions, seed, count, samples);
  }

  /** This check with some objects of your own, for what chance would seldom make. */
  public RoundTrips including(K8sObject... objects) {
    return new RoundTrips(
        versions, seed, count, Stream.concat(samples.stream(), Stream.of(objects)).toList());
  }

  /**
   * Runs the check.
   *
   * @throws AssertionError for the first object that fails, which it shows without sensitive values
   * @throws IllegalStateException if there is nothing to check, or no valid object can be made
   */
  public void check() {
    if (versions.classes().size() < 2 || (count == 0 && samples.isEmpty())) {
      throw new IllegalStateException(
          "There is nothing to check: it takes two versions and an object.");
    }
    Random omissions = new Random(seed);
    samples.forEach(sample -> checkWithParts(sample, "An included object", omissions));
    for (Class<? extends K8sObject> type : versions.classes()) {
      ValidObjects objects = new ValidObjects(Shape.of(type), new Random(seed));
      for (int i = 0; i < count; i++) {
        checkWithParts(
            read(type, objects.next()), "Object %d of the seed %d".formatted(i, seed), omissions);
      }
    }
  }

  private void checkWithParts(K8sObject object, String which, Random omissions) {
    check(object, which, /* isWhole= */ true);
    String part = which + ", without the fields that an apply may give up";
    check(without(object, field -> field.place().defaultValue() != null), part, false);
    check(without(object, field -> omissions.nextInt(4) == 0), part, false);
  }

  /**
   * The object without some fields. An apply leaves its metadata, and the keys of a list's item.
   */
  private static K8sObject without(K8sObject object, Predicate<SchemaValue> isLeftOut) {
    Map<String, @Nullable Object> part = Trees.copyObject(object.asMap());
    List<SchemaValue> leftOut = new ArrayList<>();
    SchemaValue.of(Shape.ofObject(object).cursor(), part)
        .walkServed(
            at -> {
              SchemaValue parent = at.parent();
              if (parent == null || at.key().isEmpty()) {
                return true;
              } else if ((parent.place().isResource() && IDENTITY.contains(at.key()))
                  || parent.parentPlace().listKeys().contains(at.key())) {
                return false;
              } else if (isLeftOut.test(at)) {
                leftOut.add(at);
                return false;
              }
              return !at.place().isAtomic();
            });
    leftOut.forEach(
        at -> Trees.object(Objects.requireNonNull(at.parent()).value()).remove(at.key()));
    return read(object.getClass(), part);
  }

  private void check(K8sObject object, String which, boolean isWhole) {
    for (Class<? extends K8sObject> other : versions.classes()) {
      if (!other.isInstance(object)) {
        String trip =
            "%s, from %s through %s, "
                .formatted(which, object.apiVersion(), ResourceType.of(other).apiVersion());
        String fault;
        try {
          fault = fault(object, other, isWhole);
        } catch (RuntimeException thrown) {
          throw new AssertionError(trip + "cannot be converted: " + thrown + "\n" + object, thrown);
        }
        if (fault != null) {
          throw new AssertionError(trip + fault + "\n" + object);
        }
      }
    }
  }

  private @Nullable String fault(
      K8sObject object, Class<? extends K8sObject> other, boolean isWhole) {
    K8sObject there =
        read(
            other,
            new WritePipeline(Shape.of(other)).prune(versions.convert(object, other).asMap()));
    if (isWhole) {
      Validation validation = Validation.check(there);
      if (!validation.isValid()) {
        return "is not valid there: " + validation;
      }
    }
    K8sObject back = versions.convert(there, object.getClass());
    List<@Nullable Object> paths = new ArrayList<>();
    JsonDiff.of(
            Trees.copyObject(object.asMap()),
            Trees.copyObject(back.asMap()),
            Shape.ofObject(object).cursor())
        .forEach(operation -> paths.add(Trees.at(operation, "path")));
    return paths.isEmpty() ? null : "comes back changed at " + paths + ".";
  }

  private static K8sObject read(Class<? extends K8sObject> type, Map<?, ?> tree) {
    return type.cast(PlainDecoder.fromMap(Shape.of(type), tree));
  }
}
