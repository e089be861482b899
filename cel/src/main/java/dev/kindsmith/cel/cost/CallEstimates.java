package dev.kindsmith.cel.cost;

import static dev.kindsmith.cel.cost.Tariff.plus;
import static dev.kindsmith.cel.cost.Tariff.scan;
import static dev.kindsmith.cel.cost.Tariff.scanTwice;
import static dev.kindsmith.cel.cost.Tariff.times;

import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.kindsmith.cel.value.Amount;
import dev.kindsmith.cel.value.Cidr;
import dev.kindsmith.cel.value.IpAddress;
import dev.kindsmith.cel.value.NamedFormat;
import dev.kindsmith.cel.value.Semver;
import dev.kindsmith.cel.value.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The most that one call can cost, apart from its operands. A call that is not listed costs 1. */
final class CallEstimates {
  /** Two addresses of 16 bytes. */
  private static final long COMPARE_ADDRESSES = scan(32);

  /** A server reckons with a pattern of 128 characters, whatever the format. */
  private static final long FORMAT_PATTERN = 32;

  /**
   * @param size the result's; null if a server does not know it, as for {@code string(1)}
   */
  record Quote(long cost, @Nullable Extent size) {
    Quote(long cost) {
      this(cost, null);
    }
  }

  private CallEstimates() {}

  static Quote quote(String function, String overload, List<Operand> operands) {
    if (operands.isEmpty()) {
      return new Quote(1);
    }
    Operand first = operands.get(0);
    Operand second = operands.get(Math.min(1, operands.size() - 1));
    long size = first.most();
    return switch (function) {
      case "_==_" -> equality(first, second);
      case "_!=_" -> comparison(first, second);
      case "_<_", "_<=_", "_>_", "_>=_" ->
          isOnText(overload) ? comparison(first, second) : new Quote(1);
      case "_+_" -> sum(overload, first.extent().plus(second.extent()));
      case "@in" -> new Quote(overload.equals("in_list") ? second.most() : 1);
      case "bytes" ->
          overload.equals("string_to_bytes")
              ? new Quote(scan(size), new Extent(first.extent().least(), times(size, 4)))
              : new Quote(1);
      case "string" ->
          overload.equals("bytes_to_string")
              ? new Quote(scan(size), new Extent(first.extent().least() / 4, size))
              : new Quote(1);
      case "startsWith", "endsWith" -> new Quote(scan(second.most()));
      case "contains" -> new Quote(times(scan(size), scan(second.most())));
      case "matches" ->
          new Quote(overload.equals("matches_string") ? Tariff.match(size, second.most()) : 1);
      case "find", "findAll" -> new Quote(Tariff.match(size, second.most()), Extent.upTo(size));
      case "format", "cidr", "isIP", "isCIDR", "quantity", "isQuantity", "semver", "isSemver" ->
          new Quote(scan(size));
      case "url", "lowerAscii", "upperAscii", "substring", "trim" ->
          new Quote(scan(size), first.extent());
      case "strings.quote" ->
          new Quote(scan(size), new Extent(first.extent().least() + 2, plus(times(size, 2), 2)));
      case "replace" ->
          new Quote(
              scanTwice(size), replaced(first.extent(), second.extent(), operands.get(2).extent()));
      case "split" ->
          new Quote(
              scanTwice(size),
              Extent.upTo(operands.size() > 2 ? operands.get(2).literalOr(size) : size));
      case "join" -> joined(first, operands.size() > 1 ? second.most() : 0);
      case "isSorted", "sum", "max", "min", "indexOf", "lastIndexOf" -> new Quote(traversal(first));
      case "ip" -> new Quote(overload.equals("ip(string)") ? scan(size) : 1);
      case "ip.isCanonical" -> new Quote(scanTwice(size));
      case "containsIP" -> new Quote(COMPARE_ADDRESSES + parsing(overload, second));
      case "containsCIDR" ->
          new Quote(COMPARE_ADDRESSES + scan(16) + 1 + parsing(overload, second));
      case "validate" -> new Quote(times(scan(second.most()), FORMAT_PATTERN));
      case "sets.contains", "sets.intersects", "sets.equivalent" ->
          new Quote(Tariff.pairs(function, size, second.most()));
      case "lists.range" -> built(first.literalOr(Long.MAX_VALUE));
      case "slice" -> built(Math.max(0, operands.get(2).literalOr(size) - second.literalOr(0)));
      case "reverse", "flatten" -> built(size);
      case "distinct", "sort", "@sortByAssociatedKeys" ->
          new Quote(
              Tariff.sorting(size, !function.equals("distinct") && holdsText(second.type())),
              Extent.exactly(times(size, size)));
      default -> new Quote(1);
    };
  }

  private static boolean isOnText(String overload) {
    return overload.endsWith("_string") || overload.endsWith("_bytes");
  }

  private static Quote sum(String overload, Extent size) {
    return isOnText(overload)
        ? new Quote(scan(size.most()), size)
        : new Quote(1, overload.equals("add_list") ? size : null);
  }

  private static Quote comparison(Operand left, Operand right) {
    return new Quote(scan(Math.min(left.most(), right.most())));
  }

  /** Only {@code ==} knows Kubernetes' types. With {@code !=} their size is unknown. */
  private static Quote equality(Operand left, Operand right) {
    CelType type = left.type().equals(right.type()) ? left.type() : SimpleType.DYN;
    if (type.equals(Url.TYPE)) {
      return new Quote(scan(right.size() == null ? 1 : right.most()));
    } else if (type.equals(NamedFormat.TYPE)) {
      return new Quote(scan(64));
    }
    return List.of(IpAddress.TYPE, Cidr.TYPE, Amount.TYPE, Semver.TYPE).contains(type)
        ? new Quote(1)
        : comparison(left, right);
  }

  private static Extent replaced(Extent text, Extent old, Extent replacement) {
    if (old.least() == 0) {
      return Extent.upTo(plus(text.most(), times(plus(text.most(), 1), replacement.most())));
    } else if (replacement.most() <= old.least()) {
      return Extent.upTo(text.most());
    }
    return Extent.upTo(
        times(Tariff.scaled(text.most(), 1.0 / (double) old.least()), replacement.most()));
  }

  private static Quote joined(Operand list, long separator) {
    long items = list.type().parameters().isEmpty() ? 0 : times(list.most(), itemSize(list));
    long size = plus(items, times(separator, Math.max(0, list.most() - 1)));
    return new Quote(scan(size), Extent.upTo(size));
  }

  private static long traversal(Operand target) {
    if (target.type().parameters().isEmpty()) {
      return scan(target.most());
    }
    return times(target.most(), plus(1, holdsText(target.type()) ? scan(itemSize(target)) : 0));
  }

  private static boolean holdsText(CelType list) {
    return list.parameters().stream()
        .anyMatch(item -> item.kind() == CelKind.STRING || item.kind() == CelKind.BYTES);
  }

  /**
   * Here a server asks only the schema, so the texts of a list that the rule built have no bound.
   */
  private static long itemSize(Operand list) {
    Extent size = list.trail().isStarted() ? list.trail().element().size() : null;
    return size == null ? Long.MAX_VALUE : size.most();
  }

  private static long parsing(String overload, Operand argument) {
    return overload.endsWith("string)") ? scan(argument.most()) : 0;
  }

  private static Quote built(long size) {
    return new Quote(Tariff.building(size), Extent.exactly(size));
  }
}
