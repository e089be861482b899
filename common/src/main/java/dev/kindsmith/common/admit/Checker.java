package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.yaml.JsonText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One walk over a plain value, which collects every broken constraint. */
public final class Checker {
  /** Whose rules apply. */
  public enum Mode {
    /**
     * An object of a built-in kind, whose lists may repeat a key and whose quantities may be
     * fractions.
     */
    BUILT_IN,
    /** An object behind a CRD. Unknown fields pass, since the server drops or keeps them. */
    CUSTOM,
    /** A default in a CRD, which is checked as written and may hold no unknown field. */
    DEFAULT
  }

  private final Mode mode;
  private final List<Object> path = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<Finding> rules = new ArrayList<>();

  private Checker(Mode mode) {
    this.mode = mode;
  }

  /** Checks a whole object. A resource's own metadata has rules that are in no schema. */
  public static Checker ofObject(ObjectType struct, Map<?, ?> object, Mode mode) {
    Checker checker = new Checker(mode);
    Map<?, ?> filled = new Defaulting().apply(struct, object);
    checker.checkFacets(struct.schema().facets(), filled);
    checker.checkFields(struct, filled, true, struct.schema().isResource());
    Replicas.check(struct.schema().facets(), filled, checker.findings::add);
    return checker;
  }

  /**
   * Checks a default, or another value that stands in a schema, against one of the owner's types.
   */
  public static Checker ofDefault(ValueType type, ObjectType owner, @Nullable Object value) {
    Checker checker = new Checker(Mode.DEFAULT);
    checker.check(type, owner, value);
    return checker;
  }

  /** The values that {@link Facet#ENUM} allows, as plain JSON. */
  public static List<@Nullable Object> allowedValues(ValueType type) {
    boolean bare = type.kind() == ValueKind.STRING || type.kind() == ValueKind.ENUM;
    List<@Nullable Object> values = new ArrayList<>();
    type.facets().all(Facet.ENUM).forEach(text -> values.add(bare ? text : JsonText.read(text)));
    return values;
  }

  /** The broken constraints, in the order of the fields. */
  public List<Finding> findings() {
    return findings.stream().distinct().toList();
  }

  /** The CEL rules that were met and not run, each with its expression as the message. */
  public List<Finding> rules() {
    return rules;
  }

  private void check(ValueType type, ObjectType owner, @Nullable Object value) {
    String mismatch = value == null ? nullMismatch(type) : mismatch(type, value);
    if (mismatch != null) {
      broken(mismatch);
      return;
    }
    // A server refuses null where there is an enum, even if the field is nullable.
    if (type.has(Facet.ENUM)
        && (value == null
            || allowedValues(type).stream()
                .map(ValueRules::comparable)
                .noneMatch(Predicate.isEqual(ValueRules.comparable(value))))) {
      broken("must be one of " + JsonText.write(allowedValues(type)));
    }
    if (value == null) {
      return;
    }
    checkFacets(type.facets(), value);
    if (type.kind() == ValueKind.LIST && value instanceof List<?> list) {
      checkItems(type, owner, list);
    } else if (value instanceof Map<?, ?> map) {
      checkEntries(type, owner, map);
    }
  }

  private void checkFacets(Facets facets, Object value) {
    ValueRules.check(facets, value, this::broken);
    for (String json : facets.all(Facet.COMBINATORS)) {
      if (JsonText.read(json) instanceof Map<?, ?> schema) {
        Combinators.check(schema, value, this::broken);
      }
    }
    for (String pattern : facets.all(Facet.PATTERN)) {
      if (!Re2.canRun(pattern)) {
        rules.add(new Finding(path, "self.matches(" + JsonText.write(pattern) + ")"));
      }
    }
    for (String json : facets.all(Facet.RULE)) {
      if (JsonText.read(json) instanceof Map<?, ?> rule) {
        rules.add(new Finding(path, String.valueOf(rule.get("rule"))));
      }
    }
  }

  private void checkItems(ValueType type, ObjectType owner, List<?> items) {
    List<String> keys = type.facets().all(Facet.LIST_KEY);
    boolean unique = mode != Mode.BUILT_IN && (type.has(Facet.LIST_SET) || !keys.isEmpty());
    Map<@Nullable Object, Integer> seen = new HashMap<>();
    for (int i = 0; i < items.size(); i++) {
      Object item = items.get(i);
      path.add(i);
      check(type.requireElement(), owner, item);
      if (unique) {
        Object identity =
            item instanceof Map<?, ?> map && !keys.isEmpty()
                ? keys.stream().map(map::get).toList()
                : item;
        Integer first = seen.putIfAbsent(ValueRules.comparable(identity), i);
        if (first != null) {
          broken(
              (keys.isEmpty() ? "repeats" : "has the same " + String.join(" and ", keys) + " as")
                  + " item "
                  + first);
        }
      }
      path.remove(path.size() - 1);
    }
  }

  private void checkEntries(ValueType type, ObjectType owner, Map<?, ?> map) {
    ObjectType struct =
        type.kind() == ValueKind.STRUCT && !type.has(Facet.FREE_FORM) ? owner.resolve(type) : null;
    Facets facets = struct == null ? type.facets() : struct.schema().facets().with(type.facets());
    if (type.kind() == ValueKind.GENERIC_RESOURCE || facets.has(Facet.EMBEDDED_RESOURCE)) {
      for (String name : List.of("apiVersion", "kind")) {
        if (!(map.get(name) instanceof String text) || text.isEmpty()) {
          at(name, () -> broken("is required in an embedded resource"));
        }
      }
    }
    if (struct != null) {
      // What the field says replaces what its type says, but the rules of both apply.
      Facets inherited = struct.schema().facets();
      for (Facet facet : type.facets().without(Facet.RULE).keys()) {
        inherited = inherited.without(facet);
      }
      checkFacets(inherited, map);
      checkFields(struct, map, mode != Mode.DEFAULT || facets.has(Facet.PRESERVE_UNKNOWN), false);
    } else if (type.kind() == ValueKind.MAP) {
      map.forEach((key, value) -> at(key, () -> check(type.requireElement(), owner, value)));
    }
  }

  private void checkFields(
      ObjectType struct, Map<?, ?> object, boolean open, boolean skipMetadata) {
    for (FieldSchema field : struct.schema().fields()) {
      String name = field.wireName();
      if (skipMetadata && name.equals("metadata")) {
        Object metadata = Objects.requireNonNullElse(object.get(name), Map.of());
        at(name, () -> checkFacets(field.type().facets(), metadata));
      } else if (object.containsKey(name)) {
        at(name, () -> check(field.type(), struct, object.get(name)));
      } else if (field.has(Facet.REQUIRED)) {
        at(name, () -> broken("is required"));
      }
    }
    for (Object key : open ? Set.of() : object.keySet()) {
      if (struct.schema().field(key.toString()) == null) {
        at(key, () -> broken("is not a field"));
      }
    }
  }

  private static @Nullable String nullMismatch(ValueType type) {
    boolean untyped = type.kind() == ValueKind.JSON && !type.has(Facet.JSON_TYPE);
    return untyped || type.has(Facet.NULLABLE) ? null : "must not be null";
  }

  private @Nullable String mismatch(ValueType type, Object value) {
    return switch (type.kind()) {
      case STRING, ENUM -> unless(value instanceof String, "a string");
      case INT ->
          unless(isInteger(value, Integer.MIN_VALUE, Integer.MAX_VALUE), "a 32-bit integer");
      case LONG -> unless(isLong(value), "a 64-bit integer");
      case DOUBLE -> unless(value instanceof Number, "a number");
      case BOOLEAN -> unless(value instanceof Boolean, "true or false");
      case INT_OR_STRING ->
          unless(value instanceof String || isLong(value), "an integer or a string");
      case QUANTITY ->
          unless(
              value instanceof String text
                  ? Re2.find(Formats.QUANTITY_PATTERN, text)
                  : mode == Mode.BUILT_IN || isLong(value),
              "an integer, or a quantity in a string such as \"500m\"");
      case TIME -> unless(hasFormat("date-time", value), "an RFC 3339 time");
      case MICRO_TIME ->
          unless(
              hasFormat("date-time", value)
                  && Re2.find(Formats.MICRO_TIME_PATTERN, value.toString()),
              "an RFC 3339 time with six decimals");
      case BYTES ->
          unless(
              hasFormat("byte", value) || (mode == Mode.BUILT_IN && value.equals("")),
              "base64 text that is not empty");
      case JSON -> {
        String only = type.facets().get(Facet.JSON_TYPE);
        yield unless(only == null || ValueRules.hasType(only, value), "of type " + only);
      }
      case LIST -> unless(value instanceof List<?>, "a list");
      case GENERIC_RESOURCE, STRUCT, MAP -> unless(value instanceof Map<?, ?>, "an object");
    };
  }

  private static @Nullable String unless(boolean fits, String expected) {
    return fits ? null : "must be " + expected;
  }

  private static boolean hasFormat(String format, Object value) {
    return value instanceof String text && Formats.accepts(format, text);
  }

  private static boolean isLong(Object value) {
    return isInteger(value, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  private static boolean isInteger(Object value, long min, long max) {
    return value instanceof Number number
        && ValueRules.hasType("integer", number)
        && ValueRules.decimal(number).compareTo(BigDecimal.valueOf(min)) >= 0
        && ValueRules.decimal(number).compareTo(BigDecimal.valueOf(max)) <= 0;
  }

  private void at(Object key, Runnable check) {
    path.add(key);
    check.run();
    path.remove(path.size() - 1);
  }

  private void broken(String message) {
    findings.add(new Finding(path, message));
  }
}
