package dev.kindsmith.cel.library;

import static dev.kindsmith.cel.library.Sort.ANY;
import static dev.kindsmith.cel.library.Sort.DOUBLE;
import static dev.kindsmith.cel.library.Sort.DURATION;
import static dev.kindsmith.cel.library.Sort.INT;
import static dev.kindsmith.cel.library.Sort.STRING;

import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.DefaultTypeProvider;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeType;
import dev.cel.runtime.TypeResolver;
import dev.kindsmith.cel.value.Comparison;
import dev.kindsmith.cel.value.Doubles;
import dev.kindsmith.cel.value.LibraryValue;
import dev.kindsmith.cel.value.Times;
import dev.kindsmith.common.admit.TimeFormats;
import java.time.Duration;
import java.time.Instant;
import java.util.function.IntPredicate;

/** CEL's own operators and conversions, where Go's answer differs from the Java library's. */
final class CoreFunctions {
  private static final Sort<Instant> TIMESTAMP = new Sort<>(SimpleType.TIMESTAMP, Instant.class);

  private CoreFunctions() {}

  static void addTo(Overloads all) {
    all.bind("_==_", "equals", ANY, ANY, Comparison::equal);
    all.bind("_!=_", "not_equals", ANY, ANY, (left, right) -> !Comparison.equal(left, right));
    addOrder(all, "_<_", "less_string", order -> order < 0);
    addOrder(all, "_<=_", "less_equals_string", order -> order <= 0);
    addOrder(all, "_>_", "greater_string", order -> order > 0);
    addOrder(all, "_>=_", "greater_equals_string", order -> order >= 0);
    all.bind("type", "type", ANY, value -> TypeType.create(typeOf(value)));
    all.bind("string", "double_to_string", DOUBLE, Doubles::spell);

    all.bind("bool", "string_to_bool", STRING, CoreFunctions::bool);
    all.bind(
        "double",
        "string_to_double",
        STRING,
        text -> Overloads.parsed(Doubles.parse(text), "a double"));

    all.global("int", DURATION, INT, Duration::toNanos);
    all.global("duration", INT, DURATION, Duration::ofNanos);
    all.bind(
        "duration",
        "string_to_duration",
        STRING,
        text -> Overloads.parsed(TimeFormats.duration(text), "a duration"));
    all.bind(
        "timestamp",
        "string_to_timestamp",
        STRING,
        text -> Overloads.parsed(Times.timestamp(text), "a timestamp"));
    all.bind("string", "duration_to_string", DURATION, Times::spell);
    all.bind("string", "timestamp_to_string", TIMESTAMP, Times::spell);
    all.bind(
        "getMilliseconds",
        "duration_to_milliseconds",
        DURATION,
        length -> length.toNanos() / 1_000_000);
    all.bind(
        "getSeconds", "duration_to_seconds", DURATION, length -> length.toNanos() / 1_000_000_000);
    all.bind(
        "_+_",
        "add_duration_duration",
        DURATION,
        DURATION,
        (left, right) -> Times.inRange(left.plus(right)));
    all.bind(
        "_-_",
        "subtract_duration_duration",
        DURATION,
        DURATION,
        (left, right) -> Times.inRange(left.minus(right)));
    all.bind(
        "_-_",
        "subtract_timestamp_timestamp",
        TIMESTAMP,
        TIMESTAMP,
        (left, right) -> Times.inRange(Duration.between(right, left)));
  }

  private static boolean bool(String text) {
    return switch (text) {
      case "1", "t", "T", "true", "True", "TRUE" -> true;
      case "0", "f", "F", "false", "False", "FALSE" -> false;
      default -> throw new CelInvalidArgumentException("the value is not a bool");
    };
  }

  private static void addOrder(Overloads all, String operator, String id, IntPredicate holds) {
    all.bind(
        operator, id, STRING, STRING, (left, right) -> holds.test(Comparison.order(left, right)));
  }

  /** The type of a value at run time, when an object is a map. */
  static CelType typeOf(Object value) {
    if (value instanceof LibraryValue added) {
      return added.type();
    }
    return Resolver.TYPES.resolveObjectType(value, TypeType.create(SimpleType.DYN)).type();
  }

  private static final class Resolver {
    static final TypeResolver TYPES =
        TypeResolver.create(DefaultTypeProvider.getInstance(), RuleLibrary.AS_THEY_ARE);
  }
}
