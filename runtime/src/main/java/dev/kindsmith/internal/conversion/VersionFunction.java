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

  /**
   * A new tree in the target's version. The function sees the object with its defaults, which the
   * objects that a server converts during an apply do not have yet.
   */
  Map<String, @Nullable Object> apply(Map<String, @Nullable Object> object) {
    Shape from = Shape.of(source);
    Shape to = Shape.of(target);
    Map<String, @Nullable Object> defaulted = ConversionDefaults.filled(from.cursor(), object);
    Object typed = PlainDecoder.fromMap(from, defaulted);
    K8sObject copy =
        target.cast(
            PlainDecoder.fromMap(to, SharedFields.copy(from.cursor(), to.cursor(), defaulted)));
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

  /**
   * A server lets a conversion change nothing in the metadata but labels and annotations. A
   * function that builds its metadata afresh, and so without the name, does not mean to remove any.
   */
  private static Map<String, @Nullable Object> withMetadataOf(
      Map<String, @Nullable Object> source, Map<String, @Nullable Object> result) {
    Object returned = result.get("metadata");
    Map<String, @Nullable Object> metadata = Trees.copyObject(Trees.object(source.get("metadata")));
    boolean mayRemove =
        returned != null && Objects.equals(Trees.at(returned, "name"), metadata.get("name"));
    for (String field : RemainderAnnotation.OPEN_METADATA) {
      Map<String, @Nullable Object> entries = Trees.object(Trees.at(returned, field));
      if (mayRemove && !Trees.object(metadata.get(field)).isEmpty()) {
        metadata.remove(field);
      }
      if (!entries.isEmpty()) {
        Trees.objectIn(metadata, field).putAll(entries);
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
