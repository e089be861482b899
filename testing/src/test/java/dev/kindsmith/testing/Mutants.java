package dev.kindsmith.testing;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The objects that differ from a valid one in one place. */
final class Mutants {
  private static final List<Object> TEXTS =
      List.of(
          "",
          "a",
          "Not_a name",
          "a.b",
          "1st",
          "-",
          "../up",
          "/abs",
          "a/b",
          "150%",
          "0%",
          "None",
          "10.0.0.1",
          "a".repeat(64),
          "a".repeat(254));
  private static final List<Object> NUMBERS =
      List.of(-1, 0, 1, 2, 101, 600, 70_000, Integer.MAX_VALUE);
  private static final List<Object> QUANTITIES = List.of("-1", "0", "1m", "1.5", "3Mi", "100Gi");
  private static final List<String> KEYS =
      List.of("a", "Not a key", "example.com/a", "cpu", "hugepages-1Gi");

  /** One change: the value at a path is set, or removed if it is null. */
  record Mutation(ValuePath path, Object value) {
    Map<String, Object> applyTo(Map<String, Object> object) {
      Map<String, Object> copy = Trees.copyObject(object);
      Object holder = path.parent().find(copy);
      if (path.last() instanceof Integer index) {
        List<Object> items = Trees.array(holder);
        if (value == null) {
          items.remove((int) index);
        } else if (index == items.size()) {
          items.add(value);
        } else {
          items.set(index, value);
        }
      } else {
        Trees.object(holder).compute(path.last().toString(), (key, old) -> value);
      }
      return copy;
    }
  }

  /** The values that each place has in some valid object, which are good candidates elsewhere. */
  private final Map<SchemaCursor, Set<Object>> seen = new HashMap<>();

  void learn(SchemaCursor top, Map<String, Object> object) {
    SchemaValue.of(top, object)
        .walkServed(
            at -> {
              seen.computeIfAbsent(at.place(), place -> new LinkedHashSet<>()).add(at.value());
              return true;
            });
  }

  /** Every mutation, in a fixed order. The object keeps its kind, its namespace and some name. */
  List<Mutation> of(SchemaCursor top, Map<String, Object> object) {
    List<Mutation> all = new ArrayList<>();
    SchemaValue.of(top, object)
        .walkServed(
            at -> {
              String path = at.path().toString();
              boolean isConstant =
                  at.parentPlace().has(Facet.KIND) && at.key().matches("apiVersion|kind");
              if (!at.place().isDescribed()
                  || isConstant
                  || path.matches("status|metadata\\.(?!name$|labels|annotations|finalizers).*")) {
                return false;
              }
              if (!path.matches("|metadata")) {
                if (!path.equals("metadata.name")) {
                  all.add(new Mutation(at.path(), null));
                }
                candidates(at.place()).stream()
                    .filter(
                        value ->
                            !value.equals(at.value())
                                && !(path.equals("metadata.name") && value.equals("")))
                    .forEach(value -> all.add(new Mutation(at.path(), value)));
              }
              if (at.value() instanceof List<?> items && !items.isEmpty()) {
                all.add(new Mutation(at.path().then(items.size()), items.get(0)));
              } else if (at.value() instanceof Map<?, ?> && at.place().is(ValueKind.MAP)) {
                KEYS.forEach(
                    key -> all.add(new Mutation(at.path().then(key), entry(at.place().element()))));
              } else if (at.value() instanceof Map<?, ?> fields && !at.key().equals("metadata")) {
                at.place()
                    .fields()
                    .forEach(
                        (name, place) -> {
                          if (!fields.containsKey(name)
                              && !(at.place().has(Facet.KIND)
                                  && name.matches("apiVersion|kind|status"))) {
                            candidates(place)
                                .forEach(
                                    value -> all.add(new Mutation(at.path().then(name), value)));
                          }
                        });
              }
              return true;
            });
    return all;
  }

  private static Object entry(SchemaCursor place) {
    return place.is(ValueKind.BYTES)
        ? "YQ=="
        : place.is(ValueKind.LIST) ? List.of() : place.is(ValueKind.STRUCT) ? Map.of() : "1";
  }

  private List<Object> candidates(SchemaCursor place) {
    Stream<Object> known =
        seen.getOrDefault(place, Set.of()).stream()
            .filter(Objects::nonNull)
            .limit(place.kind().isScalar() ? 4 : 2);
    Stream<Object> made =
        switch (place.kind()) {
          case STRING ->
              place.has(Facet.ENUM)
                  ? Stream.concat(
                      Stream.of("", "Other"), place.facets().all(Facet.ENUM).stream().limit(4))
                  : TEXTS.stream();
          case INT, LONG -> NUMBERS.stream();
          case INT_OR_STRING -> Stream.concat(NUMBERS.stream(), TEXTS.stream());
          case BOOLEAN -> Stream.of(true, false);
          case QUANTITY -> QUANTITIES.stream();
          case STRUCT -> Stream.of(Map.of());
          case LIST -> candidates(place.item()).stream().limit(1).map(List::of);
          default -> Stream.of();
        };
    return Stream.concat(known, made).distinct().toList();
  }
}
