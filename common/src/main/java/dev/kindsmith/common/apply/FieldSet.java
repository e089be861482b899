package dev.kindsmith.common.apply;

import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of paths into a value, held as a tree. A path can be a member with or without
 * the paths below it: owning a list item is not the same as owning its fields.
 *
 * @param isMember whether the path that leads here is itself in the set
 * @param children the sets below, none of them empty
 */
public record FieldSet(boolean isMember, SortedMap<FieldStep, FieldSet> children) {
  /** No paths. */
  public static final FieldSet EMPTY = new FieldSet(false, new TreeMap<>());

  /** Just the path that leads here. */
  static final FieldSet SELF = new FieldSet(true, new TreeMap<>());

  /** In FieldsV1, the key by which a path with children says that it is a member too. */
  private static final String SELF_KEY = ".";

  /** Takes a copy of the children that are not empty. */
  public FieldSet {
    SortedMap<FieldStep, FieldSet> kept = new TreeMap<>(children);
    kept.values().removeIf(FieldSet::isEmpty);
    children = Collections.unmodifiableSortedMap(kept);
  }

  /** The set of one path of field names. */
  public static FieldSet ofPath(List<String> names) {
    FieldSet set = SELF;
    for (int i = names.size() - 1; i >= 0; i--) {
      set = new FieldSet(false, new TreeMap<>(Map.of(FieldStep.field(names.get(i)), set)));
    }
    return set;
  }

  /** The set of several paths, each of field names with dots between them. */
  public static FieldSet of(String... dottedPaths) {
    return Stream.of(dottedPaths)
        .map(path -> ofPath(List.of(path.split("\\.", -1))))
        .reduce(EMPTY, FieldSet::union);
  }

  /**
   * Reads a FieldsV1 tree.
   *
   * @throws IllegalArgumentException if the key of an item is not JSON
   */
  public static FieldSet fromFieldsV1(@Nullable Object tree) {
    return read(tree).asMember(false);
  }

  private static FieldSet read(@Nullable Object tree) {
    Map<String, @Nullable Object> entries = Trees.object(tree);
    SortedMap<FieldStep, FieldSet> children = new TreeMap<>();
    entries.forEach(
        (key, below) -> {
          if (!key.equals(SELF_KEY)) {
            children.merge(FieldStep.parse(key), read(below), FieldSet::union);
          }
        });
    return new FieldSet(entries.isEmpty() || entries.containsKey(SELF_KEY), children);
  }

  /** The FieldsV1 tree. */
  public Map<String, @Nullable Object> toFieldsV1() {
    Map<String, @Nullable Object> tree = new LinkedHashMap<>();
    if (isMember && !children.isEmpty()) {
      tree.put(SELF_KEY, new LinkedHashMap<>());
    }
    children.forEach((step, below) -> tree.put(step.text(), below.toFieldsV1()));
    return tree;
  }

  /** Whether there is no path. */
  public boolean isEmpty() {
    return !isMember && children.isEmpty();
  }

  /** Whether ownership stops here: at a scalar, an atomic value, or one that was applied empty. */
  public boolean isLeaf() {
    return isMember && children.isEmpty();
  }

  /** The paths that start with the step, without it. */
  public FieldSet child(FieldStep step) {
    return children.getOrDefault(step, EMPTY);
  }

  /** The paths that are in either set. */
  public FieldSet union(FieldSet other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    SortedMap<FieldStep, FieldSet> merged = new TreeMap<>(children);
    other.children.forEach((step, below) -> merged.merge(step, below, FieldSet::union));
    return new FieldSet(isMember || other.isMember, merged);
  }

  /** The paths that are in both sets. */
  public FieldSet intersect(FieldSet other) {
    return other.isEmpty()
        ? EMPTY
        : map(isMember && other.isMember, (step, below) -> below.intersect(other.child(step)));
  }

  /** The paths that are not in the other set. Those below one that is removed stay. */
  public FieldSet minus(FieldSet other) {
    return other.isEmpty()
        ? this
        : map(isMember && !other.isMember, (step, below) -> below.minus(other.child(step)));
  }

  /** The paths that are neither in the other set nor below one of its paths. */
  public FieldSet outside(FieldSet other) {
    if (other.isEmpty() || other.isMember) {
      return other.isMember ? EMPTY : this;
    }
    return map(isMember, (step, below) -> below.outside(other.child(step)));
  }

  /** Every path. At each level, members come before what lies deeper, as a server lists them. */
  public List<List<FieldStep>> paths() {
    List<List<FieldStep>> paths = new ArrayList<>();
    addPaths(List.of(), paths);
    return paths;
  }

  private void addPaths(List<FieldStep> prefix, List<List<FieldStep>> paths) {
    children.forEach(
        (step, below) -> {
          if (below.isMember) {
            paths.add(Stream.concat(prefix.stream(), Stream.of(step)).toList());
          }
        });
    children.forEach(
        (step, below) ->
            below.addPaths(Stream.concat(prefix.stream(), Stream.of(step)).toList(), paths));
  }

  FieldSet asMember(boolean member) {
    return member == isMember ? this : new FieldSet(member, children);
  }

  FieldSet map(boolean member, BiFunction<FieldStep, FieldSet, FieldSet> change) {
    SortedMap<FieldStep, FieldSet> changed = new TreeMap<>(children);
    changed.replaceAll(change);
    return new FieldSet(member, changed);
  }
}
