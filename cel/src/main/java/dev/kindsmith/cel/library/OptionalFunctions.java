package dev.kindsmith.cel.library;

import static dev.kindsmith.cel.library.Sort.ANY;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.kindsmith.cel.value.Comparison;
import dev.kindsmith.cel.value.ListReading;
import dev.kindsmith.cel.value.MapReading;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The code of CEL's optional values. The library's own is tied to its protobuf runtime. */
final class OptionalFunctions {
  private static final Sort<Optional<?>> OPTIONAL = Sort.optionalOf(ANY.type());
  private static final Sort<List<?>> LIST = Sort.listOf(ANY.type());
  private static final Set<Object> ZEROS =
      Set.of(
          false,
          0L,
          UnsignedLong.ZERO,
          0.0,
          -0.0,
          "",
          CelByteString.EMPTY,
          NullValue.NULL_VALUE,
          Duration.ZERO,
          Instant.parse("0001-01-01T00:00:00Z"));

  private OptionalFunctions() {}

  static void addTo(Overloads all) {
    all.bind("optional.of", "optional_of", ANY, Optional::of);
    all.bind("optional.none", "optional_none", List.of(), none -> Optional.empty());
    all.bind(
        "optional.ofNonZeroValue",
        "optional_ofNonZeroValue",
        ANY,
        value -> isZero(value) ? Optional.empty() : Optional.of(value));
    all.bind("hasValue", "optional_hasValue", OPTIONAL, Optional::isPresent);
    all.bind(
        "value",
        "optional_value",
        OPTIONAL,
        optional ->
            optional.orElseThrow(
                () -> new CelInvalidArgumentException("optional.none() dereference")));
    all.bind("optional.unwrap", "optional_unwrap_list", LIST, OptionalFunctions::unwrap);
    all.member("unwrapOpt", Sort.listOf(OPTIONAL.type()), LIST, OptionalFunctions::unwrap);
    all.bind("first", "optional_list_first", LIST, list -> lookUp(list, 0L));
    all.bind("last", "optional_list_last", LIST, list -> lookUp(list, list.size() - 1L));
    all.bind(
        RuleLibrary.OPTIONAL_SELECT, "select_optional_field", ANY, ANY, OptionalFunctions::lookUp);
    for (String container : List.of("list", "optional_list")) {
      all.bind("_[?_]", container + "_optindex_optional_int", ANY, ANY, OptionalFunctions::lookUp);
    }
    for (String container : List.of("map", "optional_map")) {
      all.bind(
          "_[?_]", container + "_optindex_optional_value", ANY, ANY, OptionalFunctions::lookUp);
    }
    all.bind("_[_]", "optional_list_index_int", OPTIONAL, ANY, OptionalFunctions::lookUp);
    all.bind("_[_]", "optional_map_index_value", OPTIONAL, ANY, OptionalFunctions::lookUp);
  }

  private static Optional<?> lookUp(Object container, Object key) {
    if (container instanceof Optional<?> optional) {
      return optional.flatMap(value -> lookUp(value, key));
    } else if (container instanceof Map<?, ?> map) {
      return Comparison.SCALARS.findInMap(map, key);
    } else if (container instanceof List<?> list && key instanceof Long index) {
      return index >= 0 && index < list.size()
          ? Optional.of(list.get(index.intValue()))
          : Optional.empty();
    }
    return Optional.empty();
  }

  private static List<?> unwrap(List<?> optionals) {
    return optionals.stream().flatMap(item -> ((Optional<?>) item).stream()).toList();
  }

  // A server does not ask a list or a map of the object itself whether it is empty.
  private static boolean isZero(Object value) {
    if (value instanceof List<?> list) {
      return list.isEmpty() && !(list instanceof ListReading);
    }
    return value instanceof Map<?, ?> map
        ? map.isEmpty() && !(map instanceof MapReading)
        : ZEROS.contains(value);
  }
}
