package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.Quantity;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.bind.Equality;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a built-in object in its stored form, as the code of a rule sees it. A field is named
 * by a path with dots, in which the empty text is the part itself. A value that is absent, or of
 * the wrong type, reads as Go's zero value.
 */
record Part(SchemaCursor place, @Nullable Object value, ValuePath path, Context context) {
  /**
   * What the parts of one object share.
   *
   * @param old the whole object before an update, or null
   */
  record Context(
      int minor, @Nullable Object object, @Nullable Object old, List<Finding> findings) {}

  Part at(String field) {
    if (field.isEmpty()) {
      return this;
    }
    int dot = field.indexOf('.');
    return dot < 0 ? key(field) : key(field.substring(0, dot)).at(field.substring(dot + 1));
  }

  /** The value under a map's key, which may hold dots. */
  Part key(String key) {
    return new Part(place.child(key), Trees.object(value).get(key), path.then(key), context);
  }

  /** The same value, whose findings are to have another path. */
  Part reportedAt(ValuePath other) {
    return new Part(place, value, other, context);
  }

  /** Another value in this one's place. */
  Part holding(@Nullable Object other) {
    return new Part(place, other, path, context);
  }

  /** What stood at this path before the update. */
  Part old() {
    return holding(path.find(context.old));
  }

  /**
   * The value that is some steps nearer to the top, without its schema. It is absent above the top.
   */
  Part above(int steps) {
    List<Object> all = path.steps();
    ValuePath outer = ValuePath.of(all.subList(0, Math.max(0, all.size() - steps)));
    return new Part(
        SchemaCursor.UNKNOWN,
        all.size() < steps ? null : outer.find(context.object),
        outer,
        context);
  }

  boolean isUpdate() {
    return context.old != null;
  }

  int minor() {
    return context.minor;
  }

  @Nullable Object get(String field) {
    return field.isEmpty() ? value : valueAt(value, field);
  }

  /** Most fields that a rule asks for are absent, so this stops at the first that is. */
  private static @Nullable Object valueAt(@Nullable Object tree, String field) {
    if (!(tree instanceof Map<?, ?> fields)) {
      return null;
    }
    int dot = field.indexOf('.');
    return dot < 0
        ? fields.get(field)
        : valueAt(fields.get(field.substring(0, dot)), field.substring(dot + 1));
  }

  boolean has(String field) {
    return get(field) != null;
  }

  String text(String field) {
    return get(field) instanceof String text ? text : "";
  }

  boolean is(String field, String... texts) {
    return Arrays.asList(texts).contains(text(field));
  }

  long number(String field) {
    return get(field) instanceof Number number ? number.longValue() : 0;
  }

  boolean isTrue(String field) {
    return Objects.equals(get(field), true);
  }

  boolean isFalse(String field) {
    return Objects.equals(get(field), false);
  }

  /** This value, as a quantity. */
  Quantity quantity() {
    try {
      return Quantity.parse(Objects.toString(value, "0"));
    } catch (IllegalArgumentException malformed) {
      return Quantity.of(0);
    }
  }

  BigDecimal amount() {
    return quantity().toBigDecimal();
  }

  List<@Nullable Object> list(String field) {
    return Trees.array(get(field));
  }

  Map<String, @Nullable Object> map(String field) {
    return Trees.object(get(field));
  }

  /** The items of one or more lists. */
  List<Part> items(String... fields) {
    List<Part> items = new ArrayList<>();
    for (String field : fields) {
      List<?> values = list(field);
      if (values.isEmpty()) {
        continue;
      }
      Part list = at(field);
      for (int i = 0; i < values.size(); i++) {
        items.add(new Part(list.place.item(), values.get(i), list.path.then(i), context));
      }
    }
    return items;
  }

  /**
   * Whether the update changes this part, other than at some paths, in which {@code *} is each
   * item.
   */
  boolean isChanged(String... mutable) {
    Object before = Trees.copy(old().value);
    Object after = Trees.copy(value);
    for (String field : mutable) {
      erase(before, field);
      erase(after, field);
    }
    return !Equality.sameAt(place, before, after);
  }

  private static void erase(@Nullable Object tree, String field) {
    String[] halves = field.split("\\.", 2);
    Map<String, @Nullable Object> fields = Trees.object(tree);
    if (halves.length == 1) {
      fields.remove(field);
    } else if (halves[0].equals("*")) {
      Trees.array(tree).forEach(item -> erase(item, halves[1]));
    } else {
      erase(fields.get(halves[0]), halves[1]);
      fields.remove(halves[0], Map.of());
    }
  }

  /** Gives a field a value if it has none. */
  void fill(String field, @Nullable Object given) {
    if (given != null && !has(field)) {
      set(field, given);
    }
  }

  /** Sets a field to a copy of the value, and makes the objects on the way. Null removes it. */
  void set(String field, @Nullable Object given) {
    int dot = field.indexOf('.');
    if (!(value instanceof Map<?, ?>)) {
      return;
    } else if (dot >= 0) {
      fill(field.substring(0, dot), given == null ? null : Map.of());
      key(field.substring(0, dot)).set(field.substring(dot + 1), given);
    } else if (given == null) {
      Trees.object(value).remove(field);
    } else {
      Trees.object(value).put(field, Trees.copy(given));
    }
  }

  /** Sets an entry of a map, whose key may hold dots. */
  void put(String map, String key, @Nullable Object given) {
    fill(map, Map.of());
    if (get(map) instanceof Map<?, ?>) {
      map(map).put(key, given);
    }
  }

  void removeItems(String list, Predicate<@Nullable Object> test) {
    List<?> kept = list(list).stream().filter(test.negate()).toList();
    set(list, kept.isEmpty() ? null : kept);
  }

  void invalidIf(boolean isBroken, String field, String message) {
    reportIf(isBroken, Reason.INVALID, field, message);
  }

  void requiredIf(boolean isBroken, String field, String message) {
    reportIf(isBroken, Reason.REQUIRED, field, message);
  }

  void forbiddenIf(boolean isBroken, String field, String message) {
    reportIf(isBroken, Reason.FORBIDDEN, field, message);
  }

  void reportIf(boolean isBroken, Reason reason, String field, String message) {
    if (isBroken) {
      context.findings.add(new Finding(at(field).path, reason, message));
    }
  }

  /** Reports each of the fields that has a value. */
  void forbid(String message, String... fields) {
    Stream.of(fields).forEach(field -> forbiddenIf(has(field), field, message));
  }

  /** Reports each of the fields that has no value. */
  void require(String message, String... fields) {
    Stream.of(fields).forEach(field -> requiredIf(!has(field), field, message));
  }

  /** Reports each of the fields that the update changes. */
  void checkUnchanged(String... fields) {
    Stream.of(fields).forEach(field -> invalidIf(at(field).isChanged(), field, "is immutable"));
  }

  /** Reports a field's text unless it is in the format. */
  void checkFormat(String field, TextFormat format) {
    reportProblem(field, format.problemWith(text(field)));
  }

  /** As {@link #checkFormat}, for a field that may be empty, or that another rule requires. */
  void checkFormatUnlessEmpty(String field, TextFormat format) {
    if (!text(field).isEmpty()) {
      checkFormat(field, format);
    }
  }

  void reportProblem(String field, @Nullable String problem) {
    if (problem != null) {
      invalidIf(true, field, problem);
    }
  }

  /** Reports a field's text unless it is one of these. */
  void checkOneOf(String field, String... allowed) {
    if (!is(field, allowed)) {
      reportIf(
          true, Reason.NOT_SUPPORTED, field, "must be one of " + JsonText.write(List.of(allowed)));
    }
  }

  /** The path alone, since the value may be sensitive. */
  @Override
  public String toString() {
    return path.toString();
  }
}
