package dev.kindsmith.cel.value;

import dev.cel.common.types.CelType;
import dev.cel.common.types.OpaqueType;
import dev.kindsmith.common.admit.Formats;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An absolute URI or an absolute path, split as Go splits one. {@code URI} refuses much that a
 * server takes, such as a space in a path.
 *
 * @param host with its port
 * @param rest the user, the fragment and an opaque part, which only equality sees
 */
public record Url(String scheme, String host, String escapedPath, String query, List<String> rest)
    implements LibraryValue {
  public static final CelType TYPE = OpaqueType.create("kubernetes.URL");

  private static final Pattern PARTS =
      Pattern.compile(
          "(?:(?<scheme>[A-Za-z][-+.A-Za-z0-9]*+):)?(?:(?:(?<=:)//|//(?!/))"
              + "(?<user>[^/?#]*@)?(?<host>[^/?#]*+))?"
              + "(?<path>[^?#]*+)(?<query>\\?[^#]*+)?(?:#(?<fragment>.*+))?",
          Pattern.DOTALL);
  private static final Pattern PORT = Pattern.compile(":(\\d*+)$");
  private static final Pattern BAD_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");
  private static final Pattern ESCAPED_ALREADY = Pattern.compile("[-\\w.~!$&'()*+,;=:@\\[\\]%/]*+");

  /** Whether {@code isURL} takes the text. It is a shade more lenient than {@link #parse}. */
  public static boolean isUrl(String text) {
    return Formats.accepts("uri", text);
  }

  /** The URL, or null if the text is not one. */
  public static @Nullable Url parse(String text) {
    Matcher parts = PARTS.matcher(text);
    if (!isUrl(text) || !parts.matches() || BAD_ESCAPE.matcher(part(parts, "fragment")).find()) {
      return null;
    }
    String path = part(parts, "path");
    boolean opaque = !path.startsWith("/") && !text.equals("*");
    return new Url(
        part(parts, "scheme").toLowerCase(Locale.ROOT),
        new String(unescape(part(parts, "host")), StandardCharsets.UTF_8),
        opaque ? "" : escape(path),
        part(parts, "query"),
        List.of(part(parts, "user"), part(parts, "fragment"), opaque ? path : ""));
  }

  private static String part(Matcher parts, String name) {
    return Objects.requireNonNullElse(parts.group(name), "");
  }

  /** The host without its port, and an IPv6 address without its brackets. */
  public String hostname() {
    String name = PORT.matcher(host).replaceFirst("");
    return name.startsWith("[") && name.endsWith("]") ? name.substring(1, name.length() - 1) : name;
  }

  public String port() {
    Matcher port = PORT.matcher(host);
    return port.find() ? port.group(1) : "";
  }

  /** The query's values by key. A malformed pair is left out. */
  public Map<String, List<String>> parameters() {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (String pair : query.substring(query.isEmpty() ? 0 : 1).split("&", -1)) {
      if (!pair.isEmpty() && !pair.contains(";") && !BAD_ESCAPE.matcher(pair).find()) {
        String[] sides = pair.split("=", 2);
        values
            .computeIfAbsent(
                URLDecoder.decode(sides[0], StandardCharsets.UTF_8), key -> new ArrayList<>())
            .add(sides.length == 1 ? "" : URLDecoder.decode(sides[1], StandardCharsets.UTF_8));
      }
    }
    return values;
  }

  private static String escape(String path) {
    if (ESCAPED_ALREADY.matcher(path).matches()) {
      return path;
    }
    StringBuilder escaped = new StringBuilder();
    for (byte next : unescape(path)) {
      if (next > 0 && (Character.isLetterOrDigit(next) || "-_.~$&+,/:;=@".indexOf(next) >= 0)) {
        escaped.append((char) next);
      } else {
        escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits(next));
      }
    }
    return escaped.toString();
  }

  // Latin-1 carries each byte through the decoder, whether or not the bytes are UTF-8.
  private static byte[] unescape(String text) {
    String bytes = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    return URLDecoder.decode(bytes.replace("+", "%2B"), StandardCharsets.ISO_8859_1)
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  @Override
  public CelType type() {
    return TYPE;
  }
}
