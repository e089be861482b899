package dev.kindsmith.pulumi.internal;

import com.pulumi.core.Output;
import dev.kindsmith.JsonValue;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.bind.DeclaredValues;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an input holds: maps and lists that nobody changes, whose leaves are immutable values,
 * Outputs and other trees.
 */
public class Tree {
  /** For a generated input, its type, whose fields the contents are. */
  final @Nullable Shape shape;

  final @Nullable Object contents;

  Tree(@Nullable Shape shape, @Nullable Object contents) {
    this.shape = shape;
    this.contents = contents;
  }

  /** Wraps a value that has no type. Later changes to its maps and lists do not reach it. */
  protected Tree(Object value) {
    this(null, snapshot(value, 0));
  }

  /** The fields as they are now. */
  protected Tree(Fields fields) {
    this(fields.shape(), fields.copy());
  }

  static @Nullable Object snapshot(@Nullable Object value, int depth) {
    if (depth > Limits.DEPTH) {
      throw new IllegalArgumentException(
          "An input is nested more than " + Limits.DEPTH + " levels deep, or contains itself.");
    } else if (value instanceof Map<?, ?> map) {
      Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, entry) -> copy.put(key, snapshot(entry, depth + 1)));
      return copy;
    } else if (value instanceof Collection<?> items) {
      List<@Nullable Object> copy = new ArrayList<>();
      DeclaredValues.inOrder(items).forEach(item -> copy.add(snapshot(item, depth + 1)));
      return copy;
    }
    return value instanceof byte[] data ? data.clone() : value;
  }

  /** The value without any wrappers around it. A generated input is no wrapper. */
  static @Nullable Object open(@Nullable Object value) {
    if (value instanceof Tree tree && tree.shape == null) {
      return open(tree.contents);
    } else if (value instanceof Optional<?> optional) {
      return open(optional.orElse(null));
    }
    return value instanceof JsonValue json ? json.toPlain() : value;
  }

  /** Whether an Output stands anywhere in the value. */
  static boolean hasOutput(@Nullable Object value) {
    Object opened = open(value);
    Map<?, ?> entries = opened instanceof Slotted ? null : entries(opened);
    Collection<?> parts =
        entries != null
            ? entries.values()
            : opened instanceof Collection<?> items ? items : List.of();
    return opened instanceof Output<?> || parts.stream().anyMatch(Tree::hasOutput);
  }

  /** A value that has no Output, as maps, lists and scalars. */
  static @Nullable Object plain(SchemaCursor place, @Nullable Object value) {
    Object opened = open(value);
    Map<?, ?> entries = entries(place, opened);
    if (entries != null) {
      Map<String, @Nullable Object> copy = new LinkedHashMap<>();
      entries.forEach(
          (key, entry) ->
              copy.put(key.toString(), plain(place.declaredChild(key.toString()), entry)));
      return copy;
    } else if (opened instanceof Collection<?> items) {
      return items.stream().map(item -> plain(place.item(), item)).toList();
    }
    return Plain.view(
        opened == null || !place.isDescribed() || place.is(ValueKind.JSON)
            ? opened
            : PlainDecoder.KEEPING_NULLS.value(Type.at(place), opened, 0));
  }

  /** As {@link #entries(Object)}, with wire texts in place of an enum's constants as keys. */
  static @Nullable Map<?, ?> entries(SchemaCursor place, @Nullable Object value) {
    Map<?, ?> entries = entries(value);
    return entries != null && place.is(ValueKind.MAP)
        ? DeclaredValues.withTextKeys(Type.at(place), entries)
        : entries;
  }

  /** The entries of a map, a generated input or a generated object; otherwise null. */
  static @Nullable Map<?, ?> entries(@Nullable Object value) {
    Object opened = open(value);
    Object plain =
        opened instanceof Tree tree
            ? tree.contents
            : opened instanceof Slotted object ? Plain.view(object) : opened;
    return plain instanceof Map<?, ?> map ? map : null;
  }
}
