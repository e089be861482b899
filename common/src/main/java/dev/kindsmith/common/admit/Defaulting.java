package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.yaml.JsonText;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a server does before it validates: it drops the nulls that it may not store, and fills in
 * defaults.
 */
final class Defaulting {
  // The default of a recursive type may ask for itself.
  private final Set<ValueType> beingFilled = Collections.newSetFromMap(new IdentityHashMap<>());

  /** A copy of the value as the server would go on to validate it. */
  @Nullable Object apply(ValueType type, ObjectType owner, @Nullable Object value) {
    ValueType element = type.element();
    if (value == null) {
      return type.has(Facet.NULLABLE) ? null : defaultOf(type, owner);
    }
    if (element != null && value instanceof List<?> list) {
      return list.stream().map(item -> apply(element, owner, item)).toList();
    }
    if (!(value instanceof Map<?, ?> map)) {
      return value;
    }
    if (element != null) {
      Map<Object, @Nullable Object> copy = new LinkedHashMap<>(map);
      map.keySet().forEach(key -> fill(copy, key, element, owner));
      return copy;
    }
    boolean described = type.kind() == ValueKind.STRUCT && !type.has(Facet.FREE_FORM);
    ObjectType struct = described ? owner.resolve(type) : null;
    return struct == null ? value : apply(struct, map);
  }

  Map<?, ?> apply(ObjectType struct, Map<?, ?> object) {
    Map<Object, @Nullable Object> copy = new LinkedHashMap<>(object);
    for (FieldSchema field : struct.schema().fields()) {
      fill(copy, field.wireName(), field.type(), struct);
    }
    return copy;
  }

  private void fill(
      Map<Object, @Nullable Object> map, Object key, ValueType type, ObjectType owner) {
    Object value = map.containsKey(key) ? apply(type, owner, map.get(key)) : defaultOf(type, owner);
    if (value != null) {
      map.put(key, value);
    } else if (!type.has(Facet.NULLABLE)) {
      map.remove(key);
    }
  }

  private @Nullable Object defaultOf(ValueType type, ObjectType owner) {
    String json = type.facets().get(Facet.DEFAULT);
    if (json == null || !beingFilled.add(type)) {
      return null;
    }
    Object value = apply(type, owner, JsonText.read(json));
    beingFilled.remove(type);
    return value;
  }
}
