package dev.kindsmith.cel.library;

import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeParamType;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A CEL type, with the class of its values. */
record Sort<T>(CelType type, Class<T> javaClass) {
  static final Sort<Boolean> BOOL = new Sort<>(SimpleType.BOOL, Boolean.class);
  static final Sort<Long> INT = new Sort<>(SimpleType.INT, Long.class);
  static final Sort<Double> DOUBLE = new Sort<>(SimpleType.DOUBLE, Double.class);
  static final Sort<String> STRING = new Sort<>(SimpleType.STRING, String.class);
  static final Sort<Duration> DURATION = new Sort<>(SimpleType.DURATION, Duration.class);

  /** A type parameter: any one type. */
  static final Sort<Object> ANY = new Sort<>(TypeParamType.create("T"), Object.class);

  @SuppressWarnings("unchecked") // A class has no type arguments, and a wildcard claims none.
  static Sort<List<?>> listOf(CelType item) {
    return new Sort<>(ListType.create(item), (Class<List<?>>) (Class<?>) List.class);
  }

  @SuppressWarnings("unchecked") // As for a list.
  static Sort<Optional<?>> optionalOf(CelType value) {
    return new Sort<>(OptionalType.create(value), (Class<Optional<?>>) (Class<?>) Optional.class);
  }
}
