package dev.kindsmith.internal.conversion;

import dev.kindsmith.K8sObject;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.operator.ConversionException;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One of the user's conversion functions, on plain values. */
public record VersionFunction(
    Class<? extends K8sObject> source,
    Class<? extends K8sObject> target,
    BiFunction<Object, Object, K8sObject> function) {

  public static <S extends K8sObject, T extends K8sObject> VersionFunction of(
      Class<S> source, Class<T> target, BiFunction<? super S, ? super T, ? extends T> function) {
    Objects.requireNonNull(function, "function");
    return new VersionFunction(
        source, target, (from, copy) -> function.apply(source.cast(from), target.cast(copy)));
  }

  /** A new tree in the target's version. */
  Map<String, @Nullable Object> apply(Map<String, @Nullable Object> object) {
    Shape from = Shape.of(source);
    Shape to = Shape.of(target);
    Object typed = PlainDecoder.fromMap(from, object);
    K8sObject copy =
        target.cast(
            PlainDecoder.fromMap(to, SharedFields.copy(from.cursor(), to.cursor(), object)));
    K8sObject result;
    try {
      result = function.apply(typed, copy);
    } catch (MissingFieldException missing) {
      // During an apply a server converts empty and partial objects, to learn who owns what.
      if (new WritePipeline(from)
          .check(object).findings().stream()
              .noneMatch(found -> found.reason() == Finding.Reason.REQUIRED)) {
        throw missing;
      }
      result = copy;
    }
    if (result == null) {
      throw new ConversionException(
          "The function that converts to " + copy.apiVersion() + " returned null.");
    }
    return withMetadataOf(object, Trees.copyObject(result.asMap()));
  }

  /** A server lets a conversion change nothing in the metadata but labels and annotations. */
  private static Map<String, @Nullable Object> withMetadataOf(
      Map<String, @Nullable Object> source, Map<String, @Nullable Object> result) {
    Object returned = result.get("metadata");
    Map<String, @Nullable Object> metadata = Trees.copyObject(Trees.object(source.get("metadata")));
    for (String field : RemainderAnnotation.OPEN_METADATA) {
      Map<String, @Nullable Object> added = Trees.object(Trees.at(returned, field));
      if (!added.isEmpty()) {
        Trees.objectIn(metadata, field).putAll(added);
      }
    }
    if (metadata.isEmpty() && source.get("metadata") == null) {
      result.remove("metadata");
    } else {
      result.put("metadata", metadata);
    }
    return result;
  }
}
