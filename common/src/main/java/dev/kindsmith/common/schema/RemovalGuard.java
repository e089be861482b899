package dev.kindsmith.common.schema;

import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule against removing an optional field while it is, or holds, an immutable value. The rule on
 * that value runs only when both objects have it, so removing it and adding it back would get round
 * it. A guard is recognised by its form, so that it can be checked without CEL.
 *
 * @param steps the paths to each optional step on the way to the value; the first is the field
 */
public record RemovalGuard(List<List<String>> steps) {
  /** The rule that {@code @Immutable} stands for. */
  public static final String UNCHANGED = "self == oldSelf";

  private static final Pattern OLD_TEST = Pattern.compile("!has\\(oldSelf\\.([\\w.]++)\\)");

  /** Whether this is the rule that {@code @Immutable} puts on its own field. */
  public static boolean isImmutability(String rule) {
    return rule.equals(UNCHANGED);
  }

  /** The guard that a rule's text stands for, or null. */
  public static @Nullable RemovalGuard in(String rule) {
    List<List<String>> steps = new ArrayList<>();
    for (Matcher test = OLD_TEST.matcher(rule); test.find(); ) {
      steps.add(Stream.of(test.group(1).split("\\.", -1)).map(CelNames::unescape).toList());
    }
    RemovalGuard guard = new RemovalGuard(steps);
    return !steps.isEmpty() && guard.expression().equals(rule) ? guard : null;
  }

  /** The guards that a struct needs, for the immutable values in its optional fields. */
  static List<CelRule> of(SchemaCursor struct) {
    List<CelRule> guards = new ArrayList<>();
    struct
        .fields()
        .forEach(
            (name, field) -> {
              if (isRemovable(field) && !struct.isMetadata(name)) {
                List<String> path = List.of(name);
                collect(field, path, List.of(path), new HashSet<>(), guards);
              }
            });
    return guards;
  }

  private static boolean isRemovable(SchemaCursor field) {
    return field.keepsNull() || !(field.has(Facet.REQUIRED) || field.has(Facet.DEFAULT));
  }

  /** Stops at a list or a map: an item that is removed and added again is a new item. */
  private static void collect(
      SchemaCursor place,
      List<String> path,
      List<List<String>> steps,
      Set<SchemaCursor> around,
      List<CelRule> guards) {
    String message = place.facets().get(Facet.IMMUTABLE);
    if (message != null) {
      guards.add(new RemovalGuard(steps).rule(path, message));
    } else if (around.add(place)) {
      place
          .fields()
          .forEach(
              (name, field) -> {
                List<String> inner = with(path, name);
                collect(
                    field, inner, isRemovable(field) ? with(steps, inner) : steps, around, guards);
              });
      around.remove(place);
    }
  }

  private static <T> List<T> with(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  /** The field that must not be removed. */
  public String field() {
    return steps.get(0).get(0);
  }

  /** The guard as a rule, for the immutable value at the path. */
  public CelRule rule(List<String> path, String message) {
    String inside = String.join(".", path.subList(1, path.size()));
    return new CelRule(
        expression(),
        inside.isEmpty() ? message : "cannot be removed, since its " + inside + " " + message,
        "",
        "",
        field().contains(".") ? "['" + field() + "']" : "." + field(),
        false);
  }

  /** Whether a change to the struct keeps the rule. */
  public boolean holdsFor(@Nullable Object old, Object now) {
    return Trees.at(old, steps.get(steps.size() - 1).toArray(String[]::new)) == null
        || Trees.at(now, field()) != null;
  }

  private String expression() {
    return steps.stream()
            .map(path -> "!has(oldSelf." + selector(path) + ") || ")
            .collect(Collectors.joining())
        + "has(self."
        + selector(List.of(field()))
        + ")";
  }

  /** A name that no rule can spell is left as it is, so that compiling the rule refuses it. */
  private static String selector(List<String> path) {
    return path.stream()
        .map(name -> Objects.requireNonNullElse(CelNames.escape(name), name))
        .collect(Collectors.joining("."));
  }
}
