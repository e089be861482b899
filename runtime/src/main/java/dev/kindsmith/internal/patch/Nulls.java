package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Nulls are removals in merge patches, data in some fields, and noise in the rest. */
public final class Nulls {
  private Nulls() {}

  /** Told of each null that an object has as a value, at any depth. */
  public interface Visitor {
    /** Returns whether to keep the null. */
    boolean visit(SchemaCursor schema, ValuePath location);
  }

  /** A copy with only the nulls that the visitor keeps. Null items of arrays always stay. */
  public static @Nullable Object filter(
      @Nullable Object value, SchemaCursor schema, ValuePath location, Visitor visitor) {
    if (value instanceof List<?> list) {
      List<@Nullable Object> items = new ArrayList<>(list.size());
      for (Object item : list) {
        items.add(filter(item, schema.item(), location.then(items.size()), visitor));
      }
      return items;
    } else if (!(value instanceof Map<?, ?>)) {
      return value;
    }
    Map<String, @Nullable Object> kept = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(value).entrySet()) {
      SchemaCursor child = schema.declaredChild(entry.getKey());
      ValuePath inner = location.then(entry.getKey());
      if (entry.getValue() != null || visitor.visit(child, inner)) {
        kept.put(entry.getKey(), filter(entry.getValue(), child, inner, visitor));
      }
    }
    return kept;
  }

  /** A copy without nulls, which is what a server makes of a value that a merge patch brings. */
  static @Nullable Object drop(@Nullable Object value) {
    return filter(value, SchemaCursor.UNKNOWN, ValuePath.TOP, (schema, location) -> false);
  }

  /** The value as a merge patch would send it. Throws if that would lose a null that is data. */
  static @Nullable Object forMerging(
      @Nullable Object value, SchemaCursor schema, ValuePath location) {
    return filter(
        value,
        schema,
        location,
        (inner, at) -> {
          refuseIfData(inner, at);
          return false;
        });
  }

  static void refuseIfData(SchemaCursor schema, ValuePath location) {
    if (schema.keepsNull()) {
      throw Inexpressible.at(
          location,
          "would be set to null, which a merge patch reads as a removal. Use Patches.json.");
    }
  }
}
