package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.processor.model.ReservedNames;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes Java names from any text. They are ASCII, so that they survive every source encoding and
 * file system. Users' code depends on the results, so these rules must never change.
 */
public final class Identifiers {
  /** Leaves room for a package's folders and {@code Patch$Builder.class} in a Windows path. */
  public static final int LONGEST = 80;

  /** What {@link #hashed} adds: an underscore and six digits. */
  public static final int HASH_LENGTH = 7;

  private static final Pattern ACCENT = Pattern.compile("\\p{M}");
  private static final Pattern SEPARATOR = Pattern.compile("[^A-Za-z0-9]+");

  /** The capitals of URL, URLs and DNSZone that a lower-case start takes down. */
  private static final Pattern LEADING_CAPITALS =
      Pattern.compile("^(?:[A-Z]+(?=s?(?![a-z]))|[A-Z])");

  private Identifiers() {}

  /** {@code x-list-type} gives {@code XListType}. The result may be empty or start with a digit. */
  public static String upperCamel(String text) {
    List<String> words = words(text);
    // MAX_SIZE is two words in capitals, where URL is an abbreviation.
    boolean shouted = words.size() > 1 && text.equals(text.toUpperCase(Locale.ROOT));
    StringBuilder name = new StringBuilder();
    for (String word : words) {
      String rest = word.substring(1);
      name.append(Character.toUpperCase(word.charAt(0)))
          .append(shouted ? rest.toLowerCase(Locale.ROOT) : rest);
    }
    return name.toString();
  }

  /** {@code x-list-type} gives {@code xListType}, and {@code DNSZone} gives {@code dnsZone}. */
  public static String lowerCamel(String text) {
    String name = upperCamel(text);
    if (name.isEmpty()) {
      return name;
    }
    String firstWord = words(text).get(0);
    Matcher capitals = LEADING_CAPITALS.matcher(firstWord);
    int lowered = capitals.find() ? capitals.end() : 1;
    return name.substring(0, lowered).toLowerCase(Locale.ROOT) + name.substring(lowered);
  }

  /** {@code cert-manager} gives {@code certmanager}. */
  public static String packagePart(String text) {
    String name = startable(String.join("", words(text)).toLowerCase(Locale.ROOT));
    return ReservedNames.isKeyword(name) ? name + "_" : name;
  }

  /** The name, after an underscore if it cannot start an identifier. */
  public static String startable(String name) {
    return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "_" + name : name;
  }

  /** The name, cut to fit if need be, and a hash of what it stands for. */
  public static String hashed(String name, String identity) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(identity.getBytes(StandardCharsets.UTF_8));
      return name.substring(0, Math.min(name.length(), LONGEST - HASH_LENGTH))
          + "_"
          + HexFormat.of().formatHex(digest, 0, HASH_LENGTH / 2);
    } catch (NoSuchAlgorithmException impossible) {
      throw new AssertionError("Every JDK has SHA-256", impossible);
    }
  }

  private static List<String> words(String text) {
    String plain = ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
    return SEPARATOR.splitAsStream(plain).filter(word -> !word.isEmpty()).toList();
  }
}
