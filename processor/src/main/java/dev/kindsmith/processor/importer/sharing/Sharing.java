package dev.kindsmith.processor.importer.sharing;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.importer.shape.Choices;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.SchemaPath;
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
 * Decides which shapes need classes. Shapes that differ only in descriptions or in the order of
 * their fields may share one, and an option on any of them holds for all that have none of their
 * own.
 */
public final class Sharing {
  private final Map<String, ObjectSchema> shapes;
  private final Map<String, Choices> choices = new HashMap<>();

  private final Map<String, String> identical;
  private final List<ObjectSchema> live;

  /**
   * @param keepUnused whether definitions that no kind reaches become classes too
   */
  public Sharing(Map<String, ObjectSchema> shapes, Set<SchemaPath> selected, boolean keepUnused) {
    this.shapes = shapes;
    List<ObjectSchema> preferred =
        shapes.values().stream()
            .sorted(Comparator.comparing(ObjectSchema::path, SchemaPath.PREFERENCE))
            .toList();

    Map<String, String> lookalikes = partition(shape -> "");
    Function<ObjectSchema, Object> everywhere =
        shape -> Objects.requireNonNull(lookalikes.get(shape.id()));
    // A class's new name spreads only among fields that are called the same.
    Function<ObjectSchema, Object> scope =
        shape -> List.of(everywhere.apply(shape), shape.path().lastStep());
    Map<Object, Choices> common = new HashMap<>();
    for (ObjectSchema shape : preferred) {
      common.merge(scope.apply(shape), shape.choices(), Choices::orElse);
      common.merge(everywhere.apply(shape), shape.choices().withoutClassName(), Choices::orElse);
    }
    for (ObjectSchema shape : preferred) {
      choices.put(
          shape.id(),
          shape
              .choices()
              .orElse(Objects.requireNonNull(common.get(scope.apply(shape))))
              .orElse(Objects.requireNonNull(common.get(everywhere.apply(shape)))));
    }

    boolean noOptions = preferred.stream().allMatch(shape -> shape.choices().isEmpty());
    identical = noOptions ? lookalikes : partition(this::choicesOf);
    Set<String> needed = needed(selected, keepUnused);
    live = preferred.stream().filter(shape -> needed.contains(shape.id())).toList();
  }

  /** The shapes that need a class, in the order of {@link SchemaPath#PREFERENCE}. */
  public List<ObjectSchema> live() {
    return live;
  }

  /** An id that two shapes have in common just if one class could serve both. */
  public String firstIdentical(ObjectSchema shape) {
    return Objects.requireNonNull(identical.get(shape.id()));
  }

  public Choices choicesOf(ObjectSchema shape) {
    return Objects.requireNonNull(choices.get(shape.id()));
  }

  /** The existing type that takes a target's place, or null. */
  public @Nullable ValueType reused(String target) {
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
                            field.type().retarget(id -> firstIdentical.getOrDefault(id, id))))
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
  private Set<String> needed(Set<SchemaPath> selected, boolean keepUnused) {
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
