package dev.kindsmith.cel.library;

import static dev.kindsmith.cel.library.Overloads.parsed;
import static dev.kindsmith.cel.library.Sort.BOOL;
import static dev.kindsmith.cel.library.Sort.DOUBLE;
import static dev.kindsmith.cel.library.Sort.INT;
import static dev.kindsmith.cel.library.Sort.STRING;

import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.kindsmith.cel.value.Amount;
import dev.kindsmith.cel.value.Cidr;
import dev.kindsmith.cel.value.IpAddress;
import dev.kindsmith.cel.value.NamedFormat;
import dev.kindsmith.cel.value.Semver;
import dev.kindsmith.cel.value.Url;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The functions of the types that Kubernetes adds: URLs, quantities, addresses, formats, versions.
 */
final class KubernetesFunctions {
  private static final Sort<Url> URL = new Sort<>(Url.TYPE, Url.class);
  private static final Sort<Amount> QUANTITY = new Sort<>(Amount.TYPE, Amount.class);
  private static final Sort<IpAddress> IP = new Sort<>(IpAddress.TYPE, IpAddress.class);
  private static final Sort<Cidr> CIDR = new Sort<>(Cidr.TYPE, Cidr.class);
  private static final Sort<NamedFormat> FORMAT = new Sort<>(NamedFormat.TYPE, NamedFormat.class);
  private static final Sort<Semver> SEMVER = new Sort<>(Semver.TYPE, Semver.class);
  private static final CelType STRINGS = ListType.create(SimpleType.STRING);

  private KubernetesFunctions() {}

  static void addTo(Overloads all) {
    addUrls(all);
    addQuantities(all);
    addAddresses(all);
    addBlocks(all);
    addFormats(all);
    addVersions(all);
  }

  private static void addUrls(Overloads all) {
    all.global("url", STRING, URL, text -> parsed(Url.parse(text), "a URL"));
    all.global("isURL", STRING, BOOL, Url::isUrl);
    all.member("getScheme", URL, STRING, Url::scheme);
    all.member("getHost", URL, STRING, Url::host);
    all.member("getHostname", URL, STRING, Url::hostname);
    all.member("getPort", URL, STRING, Url::port);
    all.member("getEscapedPath", URL, STRING, Url::escapedPath);
    Sort<?> query = new Sort<>(MapType.create(SimpleType.STRING, STRINGS), Object.class);
    all.member("getQuery", URL, query, Url::parameters);
  }

  private static void addQuantities(Overloads all) {
    all.global("quantity", STRING, QUANTITY, text -> parsed(Amount.parse(text), "a quantity"));
    all.global("isQuantity", STRING, BOOL, text -> Amount.parse(text) != null);
    // A server has sign(q), although its manual shows q.sign().
    all.global("sign", QUANTITY, INT, amount -> (long) amount.value().signum());
    all.member("isInteger", QUANTITY, BOOL, amount -> amount.asInteger() != null);
    all.member("asInteger", QUANTITY, INT, amount -> parsed(amount.asInteger(), "an integer"));
    all.member("asApproximateFloat", QUANTITY, DOUBLE, Amount::asApproximateFloat);
    all.member("add", QUANTITY, QUANTITY, QUANTITY, Amount::plus);
    all.member("add", QUANTITY, INT, QUANTITY, (amount, more) -> amount.plus(Amount.of(more)));
    all.member("sub", QUANTITY, QUANTITY, QUANTITY, Amount::minus);
    all.member("sub", QUANTITY, INT, QUANTITY, (amount, less) -> amount.minus(Amount.of(less)));
    addOrder(all, QUANTITY, Comparator.comparing(Amount::value));
  }

  private static void addAddresses(Overloads all) {
    all.global("ip", STRING, IP, KubernetesFunctions::ip);
    all.global("isIP", STRING, BOOL, text -> IpAddress.parse(text) != null);
    all.global("ip.isCanonical", STRING, BOOL, text -> ip(text).toString().equals(text));
    all.global("string", IP, STRING, IpAddress::toString);
    all.member("family", IP, INT, IpAddress::family);
    all.member("isUnspecified", IP, BOOL, IpAddress::isUnspecified);
    all.member("isLoopback", IP, BOOL, IpAddress::isLoopback);
    all.member("isLinkLocalMulticast", IP, BOOL, IpAddress::isLinkLocalMulticast);
    all.member("isLinkLocalUnicast", IP, BOOL, IpAddress::isLinkLocalUnicast);
    all.member("isGlobalUnicast", IP, BOOL, IpAddress::isGlobalUnicast);
  }

  private static void addBlocks(Overloads all) {
    all.global("cidr", STRING, CIDR, KubernetesFunctions::cidr);
    all.global("isCIDR", STRING, BOOL, text -> Cidr.parse(text) != null);
    all.global("string", CIDR, STRING, Cidr::toString);
    all.member("ip", CIDR, IP, Cidr::address);
    all.member("masked", CIDR, CIDR, Cidr::masked);
    all.member("prefixLength", CIDR, INT, block -> (long) block.length());
    all.member("containsIP", CIDR, IP, BOOL, Cidr::containsIp);
    all.member("containsIP", CIDR, STRING, BOOL, (block, text) -> block.containsIp(ip(text)));
    all.member("containsCIDR", CIDR, CIDR, BOOL, Cidr::containsCidr);
    all.member("containsCIDR", CIDR, STRING, BOOL, (block, text) -> block.containsCidr(cidr(text)));
  }

  private static void addFormats(Overloads all) {
    for (NamedFormat format : NamedFormat.values()) {
      all.add("format." + format.celName(), false, List.of(), FORMAT, none -> format);
    }
    all.global("format.named", STRING, Sort.optionalOf(NamedFormat.TYPE), NamedFormat::named);
    all.member(
        "validate",
        FORMAT,
        STRING,
        Sort.optionalOf(STRINGS),
        (format, text) -> Optional.ofNullable(format.problemWith(text)).map(List::of));
  }

  private static void addVersions(Overloads all) {
    all.global("semver", STRING, SEMVER, text -> parsed(Semver.parse(text), "a version"));
    all.global(
        "semver",
        STRING,
        BOOL,
        SEMVER,
        (text, loosely) -> parsed(semver(text, loosely), "a version"));
    all.global("isSemver", STRING, BOOL, text -> Semver.parse(text) != null);
    all.global("isSemver", STRING, BOOL, BOOL, (text, loosely) -> semver(text, loosely) != null);
    all.member("major", SEMVER, INT, Semver::major);
    all.member("minor", SEMVER, INT, Semver::minor);
    all.member("patch", SEMVER, INT, Semver::patch);
    addOrder(all, SEMVER, Comparator.<Semver>naturalOrder());
  }

  private static <T> void addOrder(Overloads all, Sort<T> sort, Comparator<T> order) {
    all.member("isLessThan", sort, sort, BOOL, (left, right) -> order.compare(left, right) < 0);
    all.member("isGreaterThan", sort, sort, BOOL, (left, right) -> order.compare(left, right) > 0);
    all.member(
        "compareTo",
        sort,
        sort,
        INT,
        (left, right) -> (long) Integer.signum(order.compare(left, right)));
  }

  private static IpAddress ip(String text) {
    return parsed(IpAddress.parse(text), "an IP address");
  }

  private static Cidr cidr(String text) {
    return parsed(Cidr.parse(text), "a CIDR block");
  }

  private static @Nullable Semver semver(String text, boolean loosely) {
    return loosely ? Semver.parseLoosely(text) : Semver.parse(text);
  }
}
