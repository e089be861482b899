package dev.kindsmith.common.admit;

import java.nio.charset.StandardCharsets;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The string formats that a 1.34 server checks, as strictly or as loosely as it does. */
public final class Formats {
  /** The pattern that marks an int-or-string as a quantity, in CRDs of any origin. */
  public static final String QUANTITY_PATTERN =
      "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]"
          + "|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$";

  /** The pattern that marks a date-time as a MicroTime, which has exactly six decimals. */
  public static final String MICRO_TIME_PATTERN = ":[0-9]{2}\\.[0-9]{6}(Z|[+-][0-9]{2}:[0-9]{2})$";

  private static final String HOST_CHARACTER = "[0-9\\pS\\pL]";
  private static final String RGB_PART = "\\s*(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)\\s*";
  private static final String MAIL_ATOMS = "[^\\x00-\\x20\\x7f()<>\\[\\]:;@\\\\,.\"]+";
  private static final String MAIL_WORDS = MAIL_ATOMS + "(\\." + MAIL_ATOMS + ")*";
  private static final String MAIL_ADDRESS =
      "(" + MAIL_WORDS + "|\"([^\"\\\\]|\\\\.)+\")@(" + MAIL_WORDS + "|\\[[0-9a-fA-F.:]+\\])";
  private static final String DURATION_UNIT =
      "(?i:ns|us|µs|ms|s|m|h|hr|d|w|wk|(nano|micro|milli|sec|min|hour|day|week)[a-zµ]*)";

  private static final Map<String, Predicate<String>> CHECKS = new TreeMap<>();

  static {
    CHECKS.put("bsonobjectid", whole("[0-9a-fA-F]{24}"));
    CHECKS.put("byte", whole("[A-Za-z0-9+/]+={0,2}").and(text -> text.length() % 4 == 0));
    CHECKS.put("cidr", Addresses::isCidr);
    CHECKS.put("creditcard", Formats::isCreditCard);
    CHECKS.put("date", Formats::isDate);
    CHECKS.put("date-time", Formats::isDateTime);
    CHECKS.put(
        "duration",
        whole("[-+]?(0|((\\d+\\.?\\d*|\\.\\d+)(ns|us|µs|μs|ms|s|m|h))+)")
            .or(text -> Re2.find("\\d\\s*" + DURATION_UNIT + "($|[^A-Za-zµ])", text)));
    CHECKS.put(
        "email",
        whole("\\s*(" + MAIL_ADDRESS + "|[^<>@,;]*<" + MAIL_ADDRESS + ">)\\s*(\\(.*\\)\\s*)?"));
    CHECKS.put("hexcolor", whole("#?([0-9a-fA-F]{3}){1,2}"));
    CHECKS.put("hostname", Formats::isHostname);
    CHECKS.put("ipv4", text -> text.contains(".") && Addresses.isIp(text, true));
    CHECKS.put("ipv6", text -> text.contains(":") && Addresses.isIp(text, false));
    CHECKS.put("isbn", text -> isIsbn10(text) || isIsbn13(text));
    CHECKS.put("isbn10", Formats::isIsbn10);
    CHECKS.put("isbn13", Formats::isIsbn13);
    CHECKS.put("mac", Addresses::isMac);
    CHECKS.put("password", text -> true);
    CHECKS.put("rgbcolor", whole("rgb\\(" + RGB_PART + "," + RGB_PART + "," + RGB_PART + "\\)"));
    CHECKS.put("ssn", whole("\\d{3}[- ]\\d{2}[- ]\\d{4}"));
    CHECKS.put("uri", Addresses::isRequestUri);
    CHECKS.put("uuid", uuid("[0-9a-f]", "[0-9a-f]"));
    CHECKS.put("uuid3", uuid("3", "[0-9a-f]"));
    CHECKS.put("uuid4", uuid("4", "[89ab]"));
    CHECKS.put("uuid5", uuid("5", "[89ab]"));
  }

  private Formats() {}

  /** The names, in alphabetical order. */
  public static Set<String> names() {
    return Collections.unmodifiableSet(CHECKS.keySet());
  }

  /**
   * Whether the text is in the format. Like a server, this passes a format that it does not know.
   */
  public static boolean accepts(String format, String text) {
    // A server ignores hyphens in a format's name.
    String bare = format.replace("-", "");
    for (Map.Entry<String, Predicate<String>> check : CHECKS.entrySet()) {
      if (check.getKey().replace("-", "").equals(bare)) {
        return check.getValue().test(text);
      }
    }
    return true;
  }

  static boolean matches(String pattern, String text) {
    return Re2.find("^(?:" + pattern + ")$", text);
  }

  private static Predicate<String> whole(String pattern) {
    return text -> matches(pattern, text);
  }

  private static Predicate<String> uuid(String version, String variant) {
    return whole(
        "(?i)[0-9a-f]{8}-?[0-9a-f]{4}-?"
            + version
            + "[0-9a-f]{3}-?"
            + variant
            + "[0-9a-f]{3}-?[0-9a-f]{12}");
  }

  private static boolean isDate(String text) {
    return matches("\\d{4}-(0[1-9]|1[0-2])-\\d\\d", text)
        && YearMonth.parse(text.substring(0, 7)).isValidDay(Integer.parseInt(text.substring(8)));
  }

  private static boolean isDateTime(String text) {
    return matches(
            "(?i).{10}t([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(.\\d+)?(z|[-+]\\d\\d:\\d\\d)", text)
        && isDate(text.substring(0, 10));
  }

  // A name without a dot may have a hyphen only as its second character, and the last label of any
  // other is letters.
  private static boolean isHostname(String text) {
    String label = HOST_CHARACTER + "((-|" + HOST_CHARACTER + ")*" + HOST_CHARACTER + ")?";
    return utf8Length(text) <= 255
        && Arrays.stream(text.split("\\.", -1)).allMatch(part -> utf8Length(part) <= 63)
        && matches(HOST_CHARACTER + "-?" + HOST_CHARACTER + "*|(" + label + "\\.)+\\pL{2,}", text);
  }

  static int utf8Length(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }

  private static boolean isIsbn10(String text) {
    String digits = text.replaceAll("[\\s-]", "");
    return matches("\\d{9}[\\dX]", digits)
        && IntStream.range(0, 10)
                    .map(i -> (i + 1) * (digits.charAt(i) == 'X' ? 10 : digits.charAt(i) - '0'))
                    .sum()
                % 11
            == 0;
  }

  private static boolean isIsbn13(String text) {
    String digits = text.replaceAll("[\\s-]", "");
    return matches("\\d{13}", digits)
        && IntStream.range(0, 13).map(i -> (i % 2 * 2 + 1) * (digits.charAt(i) - '0')).sum() % 10
            == 0;
  }

  private static boolean isCreditCard(String text) {
    String digits = text.replaceAll("\\D", "");
    String issuers =
        "4\\d{12}(\\d{3})?|5[1-5]\\d{14}|6(011|5\\d\\d)\\d{12}|3[47]\\d{13}"
            + "|3(0[0-5]|[68]\\d)\\d{11}|(2131|1800|35\\d{3})\\d{11}";
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      int weighted = (digits.charAt(digits.length() - 1 - i) - '0') * (1 + i % 2);
      sum += weighted / 10 + weighted % 10;
    }
    return matches(issuers, digits) && sum % 10 == 0;
  }
}
