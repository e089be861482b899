package dev.kindsmith.testing;

import dev.kindsmith.ResourceType;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Seeded values for any schema, drawn from so few that any two overlap. A few are invalid. */
final class RandomTrees {
  private final Random random;

  RandomTrees(Random random) {
    this.random = random;
  }

  /** An object with a name, and with none of the metadata that a server writes. */
  Map<String, Object> object(ResourceType<?> type, String name) {
    SchemaCursor top = Shape.of(type.type()).cursor();
    Map<String, Object> object = Trees.objectOf("apiVersion", type.apiVersion());
    object.put("kind", type.kind());
    Map<String, Object> metadata = Trees.objectOf("name", name);
    for (String field : List.of("labels", "annotations")) {
      if (random.nextInt(3) == 0) {
        metadata.put(field, value(top.child("metadata").child(field)));
      }
    }
    if (random.nextInt(5) == 0) {
      metadata.put("finalizers", some(List.of("example.com/a", "example.com/b", "example.com/c")));
    }
    object.put("metadata", metadata);
    top.fields()
        .forEach(
            (field, place) -> {
              if (!object.containsKey(field)
                  && !field.equals("immutable")
                  && random.nextInt(6) > 0) {
                object.put(field, value(place));
              }
            });
    return object;
  }

  private Object value(SchemaCursor place) {
    if (place.has(Facet.ENUM)) {
      return one(place.facts().allowedValues());
    } else if (place.has(Facet.NULLABLE) && random.nextInt(3) == 0) {
      return null;
    }
    return switch (place.kind()) {
      case STRUCT -> struct(place);
      case MAP -> map(() -> value(place.element()), place.element().is(ValueKind.BYTES));
      case LIST -> list(place);
      case INT, LONG -> random.nextInt(3);
      case DOUBLE -> one(List.of(1, 1.5));
      case BOOLEAN -> random.nextBoolean();
      case INT_OR_STRING -> one(List.of(1, "a"));
      case QUANTITY -> one(List.of("1Gi", "1024Mi", 2));
      case TIME -> one(List.of("2026-01-01T00:00:00Z", "2026-01-01T02:00:00+02:00"));
      case BYTES -> one(List.of("YQ==", "/w=="));
      case JSON -> freeForm(0);
      case GENERIC_RESOURCE -> embedded();
      default -> one(List.of("a", "b", "c", "a", "b", ""));
    };
  }

  private Map<String, Object> struct(SchemaCursor place) {
    if (place.has(Facet.EMBEDDED_RESOURCE)) {
      return embedded();
    }
    Map<String, Object> struct = new LinkedHashMap<>();
    int rarity = place.fields().size() > 4 ? 3 : 2;
    place
        .fields()
        .forEach(
            (name, field) -> {
              if (field.has(Facet.REQUIRED) || random.nextInt(rarity) == 0) {
                struct.put(name, value(field));
              }
            });
    if (place.keepsUnknown()) {
      struct.putAll(map(() -> freeForm(1), false));
    }
    return struct;
  }

  private Map<String, Object> embedded() {
    Map<String, Object> metadata = Trees.objectOf("name", one(List.of("a", "b")));
    if (random.nextBoolean()) {
      metadata.put("finalizers", some(List.of("example.com/a", "example.com/b")));
    }
    return new TreeMap<>(
        Map.of("apiVersion", "v1", "kind", "Thing", "metadata", metadata, "x", freeForm(1)));
  }

  private List<Object> list(SchemaCursor place) {
    Map<String, Object> items = new LinkedHashMap<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      Object item = value(place.item());
      boolean mayRepeat = place.isAtomic() || random.nextInt(40) == 0;
      items.put(mayRepeat ? "#" + i : place.identity(item), item);
    }
    return new ArrayList<>(items.values());
  }

  private Map<String, Object> map(Supplier<Object> values, boolean isBinary) {
    Map<String, Object> map = new LinkedHashMap<>();
    some(isBinary ? List.of("b1", "b2") : List.of("k1", "k2", "k.3"))
        .forEach(key -> map.put(key, values.get()));
    return map;
  }

  private Object freeForm(int depth) {
    return depth < 2 && random.nextInt(4) > 0
        ? map(() -> freeForm(depth + 1), false)
        : one(List.of(1, "a", List.of(), List.of(1, 2)));
  }

  private List<String> some(List<String> choices) {
    List<String> shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, random.nextInt(choices.size() + 1));
  }

  <T> T one(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A merge patch: the object, with some of its fields turned into removals. */
  Object withRemovals(Object value) {
    if (!(value instanceof Map<?, ?>)) {
      return value;
    }
    Map<String, Object> patch = new LinkedHashMap<>();
    Trees.object(value)
        .forEach(
            (name, inner) -> {
              boolean stays = Set.of("apiVersion", "kind", "metadata", "name").contains(name);
              patch.put(name, stays || random.nextInt(5) > 0 ? withRemovals(inner) : null);
            });
    return patch;
  }
}
