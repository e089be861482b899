package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.Equality;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON merge patch, RFC 7386. */
public final class MergePatch {
  /** Kubernetes drops the nulls of objects inside arrays, where the RFC leaves arrays alone. */
  private final boolean likeKubernetes;

  private final SchemaCursor top;

  public MergePatch(SchemaCursor top) {
    this.top = top;
    this.likeKubernetes = !top.isFreeForm();
  }

  /** The patch that turns one value into the other. */
  public @Nullable Object diff(@Nullable Object before, @Nullable Object after) {
    return after instanceof Map<?, ?>
        ? diff(Trees.object(before), Trees.object(after), top, ValuePath.TOP)
        : after;
  }

  private Map<String, @Nullable Object> diff(
      Map<String, @Nullable Object> before,
      Map<String, @Nullable Object> after,
      SchemaCursor schema,
      ValuePath location) {
    Map<String, @Nullable Object> patch = removals(before, after, schema, location);
    for (Map.Entry<String, @Nullable Object> entry : after.entrySet()) {
      String name = entry.getKey();
      Object old = before.get(name);
      Object value = entry.getValue();
      SchemaCursor child = schema.declaredChild(name);
      if (value instanceof Map<?, ?>) {
        Map<String, @Nullable Object> inner =
            diff(Trees.object(old), Trees.object(value), child, location.then(name));
        if (!inner.isEmpty() || !(old instanceof Map<?, ?>)) {
          patch.put(name, inner);
        }
      } else if (value != null && !Equality.sameAt(child, old, value)) {
        patch.put(
            name, likeKubernetes ? Nulls.forMerging(value, child, location.then(name)) : value);
      }
    }
    return patch;
  }

  /** A patch with a null for each key that has gone, or whose value has. */
  static Map<String, @Nullable Object> removals(
      Map<String, @Nullable Object> before,
      Map<String, @Nullable Object> after,
      SchemaCursor schema,
      ValuePath location) {
    Map<String, @Nullable Object> patch = new LinkedHashMap<>();
    for (String name : before.keySet()) {
      if (after.get(name) == null && (before.get(name) != null || !after.containsKey(name))) {
        patch.put(name, null);
      }
    }
    for (String name : after.keySet()) {
      if (after.get(name) == null && (before.get(name) != null || !before.containsKey(name))) {
        Nulls.refuseIfData(schema.declaredChild(name), location.then(name));
      }
    }
    return patch;
  }

  /** The patched value. The target may be changed. */
  public @Nullable Object apply(@Nullable Object target, @Nullable Object patch) {
    if (!(patch instanceof Map<?, ?>)) {
      return likeKubernetes ? Nulls.drop(patch) : patch;
    }
    Map<String, @Nullable Object> result =
        target instanceof Map<?, ?> ? Trees.object(target) : new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(patch).entrySet()) {
      if (entry.getValue() == null) {
        result.remove(entry.getKey());
      } else {
        result.put(entry.getKey(), apply(result.get(entry.getKey()), entry.getValue()));
      }
    }
    return result;
  }
}
