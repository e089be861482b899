package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.common.text.NameSyntax;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The formats of text in built-in types. A table's row names one in camel case. */
enum TextFormat {
  LABEL,
  LETTER_LABEL,
  SUBDOMAIN,
  SUBDOMAIN_PREFIX,
  PATH_SEGMENT,
  QUALIFIED_NAME,
  LABEL_VALUE,
  NON_EMPTY,
  IP,
  CIDR,
  HOST,
  WILDCARD_HOST,
  SEARCH_DOMAIN,
  DOMAIN_PATH,
  CSI_DRIVER,
  SHARE,
  RELATIVE_PATH,
  FILE_PATH,
  PORT_NAME(
      "(?=.{1,15}$)(?=.*[a-z])[a-z0-9]++(-[a-z0-9]++)*+",
      "must be at most 15 lower-case letters, digits and single '-', with a letter among them and no '-' at an end"),
  ENV_NAME("[ -<>-~]++", "must be printable ASCII characters other than '='"),
  HEADER_NAME("[-A-Za-z0-9]++", "must be letters, digits and '-'"),
  DATA_KEY(
      "(?!\\.$|\\.\\.)[-._a-zA-Z0-9]{1,253}",
      "must be at most 253 letters, digits, '-', '_' and '.', and neither be '.' nor start with '..'"),
  SYSCTL_NAME(
      "(?=.{1,253}$)([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?",
      "must be lower-case words with '.' or '/' between them, such as net.core.somaxconn"),
  ISCSI_NAME(
      "iqn\\.\\d{4}-\\d\\d\\.[-.A-Za-z0-9]++:[^,;*&$|\\s]++|eui.[A-Za-z0-9]{16}|naa.[A-Za-z0-9]{32}",
      "must be an iSCSI name in the form iqn, eui or naa"),
  CONTAINER_RESOURCE(
      "(limits|requests)\\.(cpu|memory|ephemeral-storage|hugepages-.*)",
      "must be limits. or requests., and then cpu, memory, ephemeral-storage or a size of huge pages"),
  PERCENT("[0-9]++%", "must be a number, or a percentage such as \"25%\""),
  ABSOLUTE_PATH("/.*", "must start with '/'"),
  PATH_WITHOUT_BACKSTEPS("(?!(.*/)?\\.\\.(/|\\z)).*", "must not have '..' as a step");

  private static final Pattern PERCENTAGE = Pattern.compile("0*(100|\\d?\\d)%");

  private final Pattern pattern;
  private final String expected;

  TextFormat() {
    this(".+", "must not be empty");
  }

  TextFormat(String pattern, String expected) {
    this.pattern = Pattern.compile(pattern, Pattern.DOTALL);
    this.expected = expected;
  }

  static TextFormat named(String word) {
    return valueOf(word.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT));
  }

  /** What is wrong with the text, in words that do not quote it; or null. */
  @Nullable String problemWith(String text) {
    return switch (this) {
      case LABEL -> NameSyntax.LABEL.problemWith(text);
      case LETTER_LABEL -> NameSyntax.LETTER_LABEL.problemWith(text);
      case SUBDOMAIN -> NameSyntax.SUBDOMAIN.problemWith(text);
      case SUBDOMAIN_PREFIX -> NameSyntax.SUBDOMAIN.problemWithPrefix(text);
      case PATH_SEGMENT -> NameSyntax.PATH_SEGMENT.problemWith(text);
      case QUALIFIED_NAME -> LabelSyntax.keyProblem(text);
      case LABEL_VALUE -> LabelSyntax.valueProblem(text);
      case IP ->
          Formats.accepts(text.contains(".") ? "ipv4" : "ipv6", text)
              ? null
              : "must be an IP address";
      case CIDR ->
          Formats.accepts("cidr", text) ? null : "must be a block of addresses, such as 10.0.0.0/8";
      case HOST ->
          IP.problemWith(text) == null
              ? "must be a DNS name, and not an IP address"
              : WILDCARD_HOST.problemWith(text);
      case WILDCARD_HOST ->
          SUBDOMAIN.problemWith(text.startsWith("*.") ? "a" + text.substring(1) : text);
      case SEARCH_DOMAIN ->
          text.equals(".")
              ? null
              : SUBDOMAIN.problemWith(
                  text.replaceFirst("\\.$", "")
                      .replaceAll("(^|\\.)_(?=[a-z0-9])", "$1a")
                      .replace('_', '-'));
      case DOMAIN_PATH ->
          text.matches("[^/]++/[-A-Za-z0-9/._~%!$&'()*+,;=:]++")
              ? SUBDOMAIN.problemWith(text.substring(0, text.indexOf('/')))
              : "must be a domain and a path, such as example.com/controller";
      case CSI_DRIVER ->
          text.length() > 63
              ? "must have at most 63 characters"
              : SUBDOMAIN.problemWith(text.toLowerCase(Locale.ROOT));
      case SHARE ->
          PERCENTAGE.matcher(text).matches()
              ? null
              : "must be a number, or a percentage of at most 100%";
      case RELATIVE_PATH ->
          text.startsWith("/")
              ? "must be a relative path"
              : PATH_WITHOUT_BACKSTEPS.problemWith(text);
      case FILE_PATH ->
          text.startsWith("..") ? "must not start with '..'" : RELATIVE_PATH.problemWith(text);
      default -> pattern.matcher(text).matches() ? null : expected;
    };
  }
}
