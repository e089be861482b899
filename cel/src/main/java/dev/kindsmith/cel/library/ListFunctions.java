package dev.kindsmith.cel.library;

import static dev.kindsmith.cel.library.Sort.ANY;
import static dev.kindsmith.cel.library.Sort.BOOL;
import static dev.kindsmith.cel.library.Sort.INT;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.exceptions.CelOverloadNotFoundException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.cel.runtime.RuntimeHelpers;
import dev.kindsmith.cel.value.Comparison;
import dev.kindsmith.cel.value.KeyedList;
import dev.kindsmith.cel.value.Times;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Kubernetes' functions on lists, and those of CEL that must know a set or map list. */
final class ListFunctions {
  private static final Sort<List<?>> LIST = Sort.listOf(ANY.type());

  private ListFunctions() {}

  static void addTo(Overloads all) {
    addSum(all, SimpleType.INT, 0L);
    addSum(all, SimpleType.UINT, UnsignedLong.ZERO);
    addSum(all, SimpleType.DOUBLE, 0.0);
    addSum(all, SimpleType.DURATION, Duration.ZERO);
    for (CelType type :
        List.of(
            SimpleType.INT,
            SimpleType.UINT,
            SimpleType.DOUBLE,
            SimpleType.BOOL,
            SimpleType.DURATION,
            SimpleType.TIMESTAMP,
            SimpleType.STRING,
            SimpleType.BYTES)) {
      Sort<?> item = new Sort<>(type, Object.class);
      all.member("isSorted", Sort.listOf(type), BOOL, ListFunctions::isSorted);
      all.member("min", Sort.listOf(type), item, list -> extreme(list, "min", -1));
      all.member("max", Sort.listOf(type), item, list -> extreme(list, "max", 1));
    }
    all.member("indexOf", LIST, ANY, INT, (list, item) -> (long) Comparison.indexOf(list, item));
    all.member(
        "lastIndexOf", LIST, ANY, INT, (list, item) -> (long) Comparison.lastIndexOf(list, item));
    all.global("sets.contains", LIST, LIST, BOOL, ListFunctions::containsAll);
    all.global(
        "sets.equivalent",
        LIST,
        LIST,
        BOOL,
        (left, right) -> containsAll(left, right) && containsAll(right, left));
    all.global(
        "sets.intersects",
        LIST,
        LIST,
        BOOL,
        (left, right) -> left.stream().anyMatch(item -> contains(right, item)));
    all.bind("@in", "in_list", ANY, LIST, (item, list) -> contains(list, item));
    all.bind("_+_", "add_list", LIST, LIST, ListFunctions::concat);
  }

  private static void addSum(Overloads all, CelType type, Object zero) {
    all.member(
        "sum",
        Sort.listOf(type),
        new Sort<>(type, Object.class),
        list -> list.stream().map(Object.class::cast).reduce(ListFunctions::add).orElse(zero));
  }

  private static Object add(Object left, Object right) {
    if (left instanceof Long a && right instanceof Long b) {
      return Math.addExact(a, b);
    } else if (left instanceof UnsignedLong a && right instanceof UnsignedLong b) {
      return RuntimeHelpers.uint64Add(a, b);
    } else if (left instanceof Double a && right instanceof Double b) {
      return a + b;
    } else if (left instanceof Duration a && right instanceof Duration b) {
      return Times.inRange(a.plus(b));
    }
    throw new CelOverloadNotFoundException("sum");
  }

  private static boolean isSorted(List<?> list) {
    return IntStream.range(1, list.size())
        .allMatch(i -> Comparison.order(list.get(i - 1), list.get(i)) <= 0);
  }

  private static Object extreme(List<?> list, String name, int direction) {
    return list.stream()
        .map(Object.class::cast)
        .reduce((best, next) -> Comparison.order(next, best) * direction > 0 ? next : best)
        .orElseThrow(() -> new CelInvalidArgumentException(name + " called on empty list"));
  }

  private static boolean contains(List<?> list, Object item) {
    return Comparison.indexOf(list, item) >= 0;
  }

  private static boolean containsAll(List<?> list, List<?> items) {
    return items.stream().allMatch(item -> contains(list, item));
  }

  @SuppressWarnings("unchecked") // The library appends to a macro's own accumulator in place.
  private static List<?> concat(List<?> left, List<?> right) {
    return left instanceof KeyedList keyed
        ? keyed.merge(right)
        : RuntimeHelpers.concat((List<Object>) left, (List<Object>) right);
  }
}
