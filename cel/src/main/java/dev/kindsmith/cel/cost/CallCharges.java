package dev.kindsmith.cel.cost;

import static dev.kindsmith.cel.cost.Tariff.scan;
import static dev.kindsmith.cel.cost.Tariff.scanTwice;
import static dev.kindsmith.cel.cost.Tariff.times;

import dev.cel.common.values.CelByteString;
import dev.kindsmith.cel.value.LibraryValue;
import dev.kindsmith.cel.value.NamedFormat;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one call costs when it runs, by its operands' values. A call that is not listed costs 1. */
final class CallCharges {
  /** The charge for a call with this first and second operand. A lone operand is both. */
  interface Charge {
    long of(Object first, Object second);
  }

  private CallCharges() {}

  /**
   * The charge, or null if the call costs 1 whatever its operands.
   *
   * @param overload empty if the types leave several, which a server then charges 1 for
   */
  static @Nullable Charge of(String function, String overload, int operandCount) {
    boolean onText = overload.endsWith("_string") || overload.endsWith("_bytes");
    Charge scanFirst = (first, second) -> scan(size(first));
    Charge compare = (first, second) -> scan(Math.min(size(first), size(second)));
    return switch (function) {
      case "_==_" ->
          (first, second) -> first instanceof LibraryValue ? 1 : compare.of(first, second);
      case "_!=_" -> compare;
      case "_<_", "_<=_", "_>_", "_>=_" -> onText ? compare : null;
      case "_+_" -> onText ? (first, second) -> scan(size(first) + size(second)) : null;
      case "@in" -> overload.equals("in_list") ? (item, list) -> size(list) : null;
      case "bytes", "string" ->
          overload.equals("string_to_bytes") || overload.equals("bytes_to_string")
              ? scanFirst
              : null;
      case "startsWith",
          "endsWith",
          "strings.quote",
          "format",
          "url",
          "lowerAscii",
          "upperAscii",
          "substring",
          "trim",
          "cidr",
          "isIP",
          "isCIDR",
          "quantity",
          "isQuantity",
          "semver",
          "isSemver" ->
          scanFirst;
      case "ip" -> overload.equals("ip(string)") ? scanFirst : null;
      case "replace", "split", "ip.isCanonical" -> (text, second) -> scanTwice(size(text));
      case "contains" -> (text, part) -> times(scan(size(text)), scan(size(part)));
      case "matches" -> overload.equals("matches_string") ? CallCharges::match : null;
      case "find", "findAll" -> CallCharges::match;
      case "validate" ->
          (format, text) ->
              Tariff.match(
                  size(text), format instanceof NamedFormat named ? named.patternLength() : 0);
      case "join" ->
          (list, separator) -> scanTwice(joinedSize(list, operandCount > 1 ? size(separator) : 0));
      case "isSorted", "sum", "max", "min", "indexOf", "lastIndexOf" ->
          (target, second) -> traversal(target);
      case "containsIP" -> (block, other) -> scanTwice(size(block)) + parsing(other);
      case "containsCIDR" ->
          (block, other) -> scanTwice(size(block)) + scan(size(block)) + 1 + parsing(other);
      case "sets.contains", "sets.intersects", "sets.equivalent" ->
          (left, right) -> Tariff.pairs(function, size(left), size(right));
      case "lists.range" ->
          (count, second) -> Tariff.building(count instanceof Long given ? Math.max(0, given) : 0);
      case "slice", "reverse", "flatten" -> (list, second) -> Tariff.building(size(list));
      case "distinct", "sort", "@sortByAssociatedKeys" ->
          (list, keys) -> Tariff.sorting(size(keys), startsWithText(keys));
      default -> null;
    };
  }

  static long size(Object value) {
    if (value instanceof String text) {
      return text.codePointCount(0, text.length());
    } else if (value instanceof Collection<?> list) {
      return list.size();
    } else if (value instanceof Map<?, ?> map) {
      return map.size();
    } else if (value instanceof CelByteString bytes) {
      return bytes.size();
    } else if (value instanceof Optional<?> optional && optional.isPresent()) {
      return size(optional.get());
    }
    return value instanceof LibraryValue added ? added.size() : 1;
  }

  private static long match(Object text, Object pattern) {
    return Tariff.match(size(text), size(pattern));
  }

  private static long parsing(Object argument) {
    return argument instanceof String ? scan(size(argument)) : 0;
  }

  private static long joinedSize(Object list, long separator) {
    return list instanceof List<?> items && !items.isEmpty()
        ? items.stream().mapToLong(CallCharges::size).sum() + separator * (items.size() - 1)
        : 0;
  }

  private static boolean startsWithText(Object list) {
    return list instanceof List<?> items
        && !items.isEmpty()
        && (items.get(0) instanceof String || items.get(0) instanceof CelByteString);
  }

  private static long traversal(Object value) {
    if (value instanceof String text) {
      return text.getBytes(StandardCharsets.UTF_8).length / 10;
    } else if (value instanceof CelByteString bytes) {
      return bytes.size() / 10;
    } else if (value instanceof List<?> list) {
      return list.stream().mapToLong(CallCharges::traversal).sum();
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .mapToLong(entry -> traversal(entry.getKey()) + traversal(entry.getValue()))
          .sum();
    }
    return 1;
  }
}
