package dev.kindsmith.processor.importer;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decides which shapes become classes. Shapes that differ only in descriptions or in the order of
 * their fields share one, and an option on any of them holds for all that have none of their own.
 */
final class Sharing {
  private final Map<String, ObjectSchema> shapes;
  private final Map<String, Choices> choices = new HashMap<>();
  private final Map<String, ObjectSchema> owners = new HashMap<>();

  /**
   * @param keepUnused whether definitions that no kind reaches become classes too
   */
  Sharing(Map<String, ObjectSchema> shapes, Set<SchemaPath> selected, boolean keepUnused) {
    this.shapes = shapes;
    List<ObjectSchema> preferred =
        shapes.values().stream()
            .sorted(Comparator.comparing(ObjectSchema::path, SchemaPath.PREFERENCE))
            .toList();

    Map<String, String> lookalikes = partition(shape -> "");
    Map<String, Choices> common = new HashMap<>();
    preferred.forEach(
        shape -> common.merge(lookalikes.get(shape.id()), shape.choices(), Choices::orElse));
    for (ObjectSchema shape : preferred) {
      choices.put(
          shape.id(),
          shape.choices().orElse(Objects.requireNonNull(common.get(lookalikes.get(shape.id())))));
    }

    Map<String, String> classes = partition(this::choicesOf);
    Set<String> live = live(selected, keepUnused);
    Map<String, ObjectSchema> first = new HashMap<>();
    for (ObjectSchema shape : preferred) {
      if (live.contains(shape.id())) {
        owners.put(shape.id(), first.computeIfAbsent(classes.get(shape.id()), unused -> shape));
      }
    }
  }

  /** One shape for each class: the one whose path names it. */
  List<ObjectSchema> classes() {
    Map<String, ObjectSchema> agreed = new HashMap<>();
    owners.forEach(
        (id, owner) ->
            agreed.put(
                owner.id(),
                LooseValues.agreed(
                    agreed.getOrDefault(owner.id(), owner),
                    Objects.requireNonNull(shapes.get(id)))));
    return shapes.keySet().stream().map(agreed::get).filter(Objects::nonNull).toList();
  }

  /** The id of the shape whose class a shape uses. */
  String ownerOf(String id) {
    return Objects.requireNonNull(owners.get(id)).id();
  }

  Choices choicesOf(ObjectSchema shape) {
    return Objects.requireNonNull(choices.get(shape.id()));
  }

  /** The existing type that takes a target's place, or null. */
  @Nullable ValueType reused(String target) {
    Choices chosen = choices.get(target);
    return chosen == null ? null : chosen.reused();
  }

  /** Maps each shape's id to that of the first identical one. Children precede their parents. */
  private Map<String, String> partition(Function<ObjectSchema, Object> distinction) {
    Map<String, String> firstIdentical = new HashMap<>();
    Map<List<Object>, String> seen = new HashMap<>();
    for (ObjectSchema shape : shapes.values()) {
      String first = shape.id();
      if (!shape.isNamed()) {
        List<FieldSchema> fields =
            shape.schema().fields().stream()
                .map(
                    field ->
                        field.withType(
                            LooseValues.without(field.type())
                                .retarget(id -> firstIdentical.getOrDefault(id, id))))
                .sorted(Comparator.comparing(FieldSchema::wireName))
                .toList();
        String table = TableFormat.write(new TypeSchema(shape.schema().facets(), fields));
        first =
            seen.computeIfAbsent(List.of(table, distinction.apply(shape)), unused -> shape.id());
      }
      firstIdentical.put(shape.id(), first);
    }
    return firstIdentical;
  }

  /** What only a reused class needed is left out. */
  private Set<String> live(Set<SchemaPath> selected, boolean keepUnused) {
    Predicate<ObjectSchema> isReused = shape -> reused(shape.id()) != null;
    Set<String> replaced = reach(isReused, shape -> true);
    return reach(
        shape ->
            selected.contains(shape.path())
                && (!keepUnused || shape.schema().isResource() || !replaced.contains(shape.id())),
        isReused.negate());
  }

  private Set<String> reach(Predicate<ObjectSchema> start, Predicate<ObjectSchema> enter) {
    Set<String> reached = new HashSet<>();
    Deque<ObjectSchema> queue =
        shapes.values().stream().filter(start).collect(Collectors.toCollection(ArrayDeque::new));
    while (!queue.isEmpty()) {
      ObjectSchema shape = queue.remove();
      if (enter.test(shape) && reached.add(shape.id())) {
        shape.targets().stream().map(shapes::get).filter(Objects::nonNull).forEach(queue::add);
      }
    }
    return reached;
  }
}
