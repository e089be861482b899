package dev.kindsmith.common.admit;

import static dev.kindsmith.common.admit.Formats.matches;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The syntax of network addresses, as Go's parsers have it. Nothing here looks a name up. */
public final class Addresses {
  private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final String HEX = "[0-9a-fA-F]";
  private static final String ESCAPE = "%" + HEX + HEX;
  private static final String PATH = "(/([^%?]|" + ESCAPE + ")*)?";
  private static final String AUTHORITY =
      "(([-\\w.:~!$&'()*+,;=@]|"
          + ESCAPE
          + ")*@)?"
          + "(\\[[^\\]/?]*\\](:\\d*)?|([-\\w.~!$&'()*+,;=<>\"]|[^\\x00-\\x7f]|%[89a-fA-F]"
          + HEX
          + ")*(:\\d*)*)";

  private Addresses() {}

  /** An IPv4 or IPv6 address; {@code padded} allows leading zeros in its numbers. */
  static boolean isIp(String text, boolean padded) {
    String octet = padded ? "0*" + OCTET : OCTET;
    int lastColon = text.lastIndexOf(':');
    boolean endsInIpv4 = matches("(" + octet + "\\.){3}" + octet, text.substring(lastColon + 1));
    if (lastColon < 0) {
      return endsInIpv4;
    }
    String hexOnly = endsInIpv4 ? text.substring(0, lastColon) + ":0:0" : text;
    String group = (padded ? "0*" : "") + HEX + "{1,4}";
    String groups = "(" + group + "(:" + group + ")*)?";
    if (!hexOnly.contains("::")) {
      return matches("(" + group + ":){7}" + group, hexOnly);
    }
    return matches(groups + "::" + groups, hexOnly)
        && Arrays.stream(hexOnly.split(":", -1)).filter(part -> !part.isEmpty()).count() < 8;
  }

  static boolean isCidr(String text) {
    int slash = text.indexOf('/');
    return slash > 0
        && isIp(text.substring(0, slash), true)
        && matches("0*\\d{1,3}", text.substring(slash + 1))
        && Integer.parseInt(text.substring(slash + 1)) <= (text.contains(":") ? 128 : 32);
  }

  /** The bits that all the addresses of a valid CIDR block start with, as text of 0 and 1. */
  public static String networkBits(String cidr) {
    String[] halves = cidr.split("/", 2);
    List<String> sides = Stream.of(halves[0].split("::", -1)).map(Addresses::bits).toList();
    String all =
        sides.size() == 1
            ? sides.get(0)
            : sides.get(0)
                + "0".repeat(128 - sides.get(0).length() - sides.get(1).length())
                + sides.get(1);
    return all.substring(0, Integer.parseInt(halves[1]));
  }

  private static String bits(String groups) {
    StringBuilder bits = new StringBuilder();
    for (String group : groups.isEmpty() ? new String[0] : groups.split(":", -1)) {
      boolean isIpv4 = group.contains(".");
      for (String number : group.split("\\.", -1)) {
        // A leading 1 keeps the zeros in front, and is cut off again.
        bits.append(
            Integer.toBinaryString(
                    Integer.parseInt(number, isIpv4 ? 10 : 16) | (isIpv4 ? 1 << 8 : 1 << 16))
                .substring(1));
      }
    }
    return bits.toString();
  }

  /** Whether the text is a hardware address of six, eight or twenty bytes. */
  static boolean isMac(String text) {
    return matches(
        "xx((:xx){5}|(:xx){7}|(:xx){19}|(-xx){5}|(-xx){7}|(-xx){19})|xxxx((\\.xxxx){2,3}|(\\.xxxx){9})"
            .replace("x", HEX),
        text);
  }

  /** What may stand in an HTTP request line: an absolute URI, an absolute path or a star. */
  static boolean isRequestUri(String text) {
    String afterScheme =
        "//"
            + AUTHORITY
            + PATH
            + "|(/(([^/%?]|"
            + ESCAPE
            + ")([^%?]|"
            + ESCAPE
            + ")*)?)?|[^/?][^?]*";
    return !Re2.find("[\\x00-\\x1f\\x7f]", text)
        && !text.isEmpty()
        && !text.startsWith("?")
        && matches(
            "\\*|([A-Za-z][-+.A-Za-z0-9]*:(" + afterScheme + ")|" + PATH + ")(\\?.*)?", text);
  }
}
