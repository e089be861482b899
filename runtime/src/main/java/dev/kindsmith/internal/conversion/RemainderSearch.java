package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.store.Secrecy;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.operator.ConversionException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where an object differs from what comes back after a conversion there and back. */
final class RemainderSearch {
  private final Shape target;
  private final Map<String, @Nullable Object> converted;
  private final Set<String> cameHome = new HashSet<>();
  private final List<Remainder> found = new ArrayList<>();

  /**
   * One place in the original.
   *
   * @param twin the place with the same path in the other version
   * @param path with an index for each item
   * @param ids the same with an id for each item
   * @param besideSecret whether this is in an unknown field of a type that has sensitive ones
   */
  private record Position(
      SchemaCursor place, SchemaCursor twin, ValuePath path, ValuePath ids, boolean besideSecret) {
    Position field(String name) {
      SchemaCursor field = place.declaredChild(name);
      Shape owner = place.is(ValueKind.STRUCT) ? Shape.at(place) : null;
      boolean mayBeSecret = !field.isDescribed() && owner != null && Secrecy.hidesUnknown(owner);
      return new Position(
          field,
          twin.declaredChild(name),
          path.then(name),
          ids.then(name),
          besideSecret || mayBeSecret);
    }

    Position item(int index, String id) {
      return new Position(place.item(), twin.item(), path.then(index), ids.then(id), besideSecret);
    }

    Position below(ValuePath steps) {
      Position at = this;
      for (Object step : steps.steps()) {
        at = step instanceof Integer index ? at.item(index, "") : at.field(step.toString());
      }
      return at;
    }

    boolean isSecret(@Nullable Object value) {
      return besideSecret || Fingerprints.isSecret(place, value) || twin.has(Facet.SENSITIVE);
    }
  }

  /** A search for one conversion, given its result and what was put back into that. */
  RemainderSearch(Shape target, Map<String, @Nullable Object> converted, List<Remainder> restored) {
    for (Remainder each : restored) {
      each.original()
          .forEach(value -> cameHome.add(entry(each.path().get(each.path().size() - 1), value)));
    }
    this.target = target;
    this.converted = converted;
  }

  /**
   * What must be remembered to get from {@code returned} to {@code original}.
   *
   * @throws ConversionException if a sensitive value is among it
   */
  List<Remainder> between(
      Shape source,
      Map<String, @Nullable Object> original,
      Map<String, @Nullable Object> returned) {
    Map<String, @Nullable Object> whole = new LinkedHashMap<>(original);
    if (returned.containsKey("metadata")) {
      whole.putIfAbsent("metadata", Map.of());
    }
    // Labels are remembered one by one, so that adding another meanwhile does not lose them all.
    for (String field : RemainderAnnotation.OPEN_METADATA) {
      if (!Trees.object(Trees.at(original, "metadata", field)).isEmpty()) {
        Trees.objectIn(Trees.objectIn(returned, "metadata"), field);
      }
    }
    fields(
        new Position(source.cursor(), target.cursor(), ValuePath.TOP, ValuePath.TOP, false),
        whole,
        returned);
    return found;
  }

  private void fields(
      Position at, Map<String, @Nullable Object> original, Map<String, @Nullable Object> returned) {
    original.forEach(
        (name, value) -> {
          if (returned.containsKey(name)) {
            value(at.field(name), value, returned.get(name));
          } else {
            remember(at.field(name), "", value, 0);
          }
        });
    returned.forEach(
        (name, value) -> {
          if (!original.containsKey(name)) {
            Position field = at.field(name);
            add(field, Fingerprints.of(field.place, value), new ArrayList<>(), 0);
          }
        });
  }

  private void value(Position at, @Nullable Object original, @Nullable Object returned) {
    boolean isOpen = !at.isSecret(original);
    if (isOpen && original instanceof Map<?, ?> && returned instanceof Map<?, ?>) {
      fields(at, Trees.object(original), Trees.object(returned));
    } else if (!Canonical.same(original, returned)
        && !(isOpen
            && original instanceof List<?> old
            && returned instanceof List<?> now
            && items(at, old, now))) {
      remember(at, Fingerprints.of(at.place, returned), original, 0);
    }
  }

  /** Goes item by item if it can tell which is which, so that an edit to one spares the others. */
  private boolean items(Position at, List<?> original, List<?> returned) {
    if (!Stream.concat(original.stream(), returned.stream())
        .allMatch(item -> item instanceof Map<?, ?>)) {
      return false;
    }
    List<String> oldIds = Fingerprints.ofItems(at.place, original);
    List<String> ids = Fingerprints.ofItems(at.place, returned);
    Set<String> present = new HashSet<>(ids);
    if (oldIds.stream().filter(present::contains).toList().equals(ids)) {
      int next = 0;
      for (int i = 0; i < original.size(); i++) {
        if (present.contains(oldIds.get(i))) {
          value(at.item(i, oldIds.get(i)), original.get(i), returned.get(next++));
        } else {
          remember(at.item(i, oldIds.get(i)), "", original.get(i), i);
        }
      }
      return true;
    }
    boolean hasMoved =
        original.size() != returned.size()
            || IntStream.range(0, ids.size())
                .anyMatch(
                    i ->
                        present.contains(oldIds.get(i))
                            && !oldIds.get(i).equals(ids.get(i))
                            && hasOwnId(at, original.get(i)));
    for (int i = 0; !hasMoved && i < ids.size(); i++) {
      value(at.item(i, ids.get(i)), original.get(i), returned.get(i));
    }
    return !hasMoved;
  }

  private static boolean hasOwnId(Position list, @Nullable Object item) {
    return !list.place.listKeys().isEmpty() || Trees.at(item, "name") instanceof String;
  }

  private void remember(Position at, String was, @Nullable Object value, int index) {
    // Such a field has gone along in place, and is lost only to a server that does not know it.
    if (at.besideSecret && value != null && Canonical.same(at.path.find(converted), value)) {
      return;
    }
    // An unknown field that came from the target's version need not be remembered for this one.
    if (!at.place.isDescribed() && cameHome.contains(entry(at.ids.last(), value))) {
      return;
    }
    refuseSecrets(at, value);
    List<@Nullable Object> original = new ArrayList<>();
    original.add(value);
    add(at, was, original, index);
  }

  private static String entry(Object key, @Nullable Object value) {
    return Canonical.text(Trees.objectOf(key.toString(), value));
  }

  private void add(Position at, String was, List<@Nullable Object> original, int index) {
    found.add(
        new Remainder(
            at.ids.steps().stream().map(Object::toString).toList(), was, original, index));
  }

  private void refuseSecrets(Position at, @Nullable Object value) {
    SchemaValue.of(at.place, value)
        .walkDeclared(
            part -> {
              Object held = part.value();
              if (held == null || held.equals(List.of()) || held.equals(Map.of())) {
                return false;
              }
              Position inner = at.below(part.path());
              if (inner.isSecret(held)) {
                throw new ConversionException(
                    "%s %s sensitive and does not come back from %s, and an annotation must not hold it. Give that version a field for it, and carry it over in both functions."
                        .formatted(
                            inner.path,
                            inner.besideSecret ? "is unknown, may be" : "is",
                            target.schema().apiVersion()));
              }
              return true;
            });
  }
}
