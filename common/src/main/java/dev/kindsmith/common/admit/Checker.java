package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ListType;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final List<Finding> findings = new ArrayList<>();
  private final List<Finding> rules = new ArrayList<>();

  private Checker(Mode mode) {
    this.mode = mode;
  }

  /** Checks a whole object. A resource's own metadata has rules that are in no schema. */
  public static Checker ofObject(ObjectType struct, Map<?, ?> object, Mode mode) {
    Checker checker = new Checker(mode);
    SchemaCursor top = SchemaCursor.root(struct);
    Object filled = new Defaulting().apply(top, object);
    checker.check(top, filled, ValuePath.TOP);
    Replicas.check(struct.serving().scale(), filled, checker.findings::add);
    return checker;
  }

  /** Checks a default, or another value that stands in a schema. */
  public static Checker ofDefault(SchemaCursor place, @Nullable Object value) {
    Checker checker = new Checker(Mode.DEFAULT);
    checker.check(place, value, ValuePath.TOP);
    return checker;
  }

  /** The broken constraints, in the order of the fields. */
  public List<Finding> findings() {
    return findings.stream().distinct().toList();
  }

  /** The CEL rules that were met and not run, each with its expression as the message. */
  public List<Finding> rules() {
    return rules;
  }

  private void check(SchemaCursor place, @Nullable Object value, ValuePath path) {
    String mismatch = value == null ? nullMismatch(place) : mismatch(place.requireType(), value);
    if (mismatch != null) {
      broken(path, mismatch);
      return;
    }
    // A server refuses null where there is an enum, even if the field is nullable.
    if (place.has(Facet.ENUM)
        && (value == null || !place.facts().allowedTexts().contains(Canonical.text(value)))) {
      broken(path, "must be one of " + JsonText.write(place.facts().allowedValues()));
    }
    if (value == null) {
      return;
    }
    checkFacets(place, value, path);
    if (place.is(ValueKind.LIST) && value instanceof List<?> list) {
      checkItems(place, list, path);
    } else if (value instanceof Map<?, ?>) {
      checkEntries(place, Trees.object(value), path);
    }
  }

  private void checkFacets(SchemaCursor place, Object value, ValuePath path) {
    ValueRules.check(place.facets(), value, message -> broken(path, message));
    Combinators.check(place.facts().combinators(), value, message -> broken(path, message));
    for (String pattern : place.facets().all(Facet.PATTERN)) {
      if (!Re2.canRun(pattern)) {
        rules.add(new Finding(path, "self.matches(" + JsonText.write(pattern) + ")"));
      }
    }
    place.rules().forEach(rule -> rules.add(new Finding(path, rule.rule())));
  }

  private void checkItems(SchemaCursor list, List<?> items, ValuePath path) {
    List<String> keys = list.listKeys();
    boolean unique = mode != Mode.BUILT_IN && list.listType() != ListType.ATOMIC;
    Map<String, Integer> seen = new HashMap<>();
    for (int i = 0; i < items.size(); i++) {
      check(list.item(), items.get(i), path.then(i));
      Integer first = unique ? seen.putIfAbsent(list.identity(items.get(i)), i) : null;
      if (first != null) {
        broken(
            path.then(i),
            (keys.isEmpty() ? "repeats" : "has the same " + String.join(" and ", keys) + " as")
                + " item "
                + first);
      }
    }
  }

  private void checkEntries(SchemaCursor place, Map<String, @Nullable Object> map, ValuePath path) {
    if (place.isResource() && !place.isTop()) {
      for (String name : List.of("apiVersion", "kind")) {
        if (!(map.get(name) instanceof String text) || text.isEmpty()) {
          broken(path.then(name), "is required in an embedded resource");
        }
      }
    }
    if (place.struct() != null) {
      checkFields(place, map, path);
    } else if (place.is(ValueKind.MAP)) {
      map.forEach((key, value) -> check(place.child(key), value, path.then(key)));
    }
  }

  private void checkFields(
      SchemaCursor struct, Map<String, @Nullable Object> object, ValuePath path) {
    for (Map.Entry<String, SchemaCursor> field : struct.fields().entrySet()) {
      String name = field.getKey();
      if (struct.isMetadata(name) && struct.isResource()) {
        checkFacets(field.getValue(), Trees.object(object.get(name)), path.then(name));
      } else if (object.containsKey(name)) {
        check(field.getValue(), object.get(name), path.then(name));
      } else if (field.getValue().has(Facet.REQUIRED)) {
        broken(path.then(name), "is required");
      }
    }
    if (mode == Mode.DEFAULT && !struct.keepsUnknown()) {
      object.keySet().stream()
          .filter(key -> !struct.fields().containsKey(key))
          .forEach(key -> broken(path.then(key), "is not a field"));
    }
  }

  private static @Nullable String nullMismatch(SchemaCursor place) {
    boolean untyped = place.is(ValueKind.JSON) && !place.has(Facet.JSON_TYPE);
    return untyped || place.keepsNull() ? null : "must not be null";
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
        && Canonical.decimal(number).compareTo(BigDecimal.valueOf(min)) >= 0
        && Canonical.decimal(number).compareTo(BigDecimal.valueOf(max)) <= 0;
  }

  private void broken(ValuePath path, String message) {
    findings.add(new Finding(path, message));
  }
}
