package dev.kindsmith.cel.value;

import dev.cel.common.types.CelType;
import dev.cel.common.types.OpaqueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A version of Semantic Versioning 2.0. Build metadata is dropped, since nothing compares it. */
public record Semver(long major, long minor, long patch, List<String> prerelease)
    implements LibraryValue, Comparable<Semver> {
  public static final CelType TYPE = OpaqueType.create("kubernetes.Semver");

  private static final Pattern SYNTAX =
      Pattern.compile(
          "(\\d++)\\.(\\d++)\\.(\\d++)(?:-([-.0-9A-Za-z]++))?(?:\\+([-.0-9A-Za-z]++))?");
  private static final Pattern DIGITS = Pattern.compile("\\d++");
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d)");
  private static final String LARGEST_NUMBER = Long.toUnsignedString(-1);
  private static final Comparator<String> BY_NUMBER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  /** The version, or null if the text is not one. */
  public static @Nullable Semver parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    List<String> prerelease = identifiers(parts.group(4));
    boolean valid =
        !prerelease.contains("")
            && !identifiers(parts.group(5)).contains("")
            && Stream.concat(Stream.of(1, 2, 3).map(parts::group), prerelease.stream())
                .filter(Semver::isNumeric)
                .allMatch(Semver::isPlainNumber);
    return valid
        ? new Semver(
            Long.parseUnsignedLong(parts.group(1)),
            Long.parseUnsignedLong(parts.group(2)),
            Long.parseUnsignedLong(parts.group(3)),
            prerelease)
        : null;
  }

  /** As {@link #parse}, but forgives a leading {@code v}, leading zeros and missing numbers. */
  public static @Nullable Semver parseLoosely(String text) {
    List<String> parts = new ArrayList<>();
    for (String part : text.substring(text.startsWith("v") ? 1 : 0).split("\\.", 3)) {
      // A server also supplies the number of a patch that lacks one, as in "1.2.-rc".
      boolean lacksNumber = part.length() > 1 && !isNumeric(part.substring(0, 1));
      parts.add(lacksNumber ? "0" + part : LEADING_ZEROS.matcher(part).replaceFirst(""));
    }
    while (parts.size() < 3) {
      parts.add("0");
    }
    return parse(String.join(".", parts));
  }

  private static List<String> identifiers(@Nullable String dotted) {
    return dotted == null ? List.of() : List.of(dotted.split("\\.", -1));
  }

  private static boolean isNumeric(String identifier) {
    return DIGITS.matcher(identifier).matches();
  }

  private static boolean isPlainNumber(String digits) {
    return (digits.length() == 1 || digits.charAt(0) != '0')
        && BY_NUMBER.compare(digits, LARGEST_NUMBER) <= 0;
  }

  @Override
  public int compareTo(Semver other) {
    int order =
        Arrays.compareUnsigned(
            new long[] {major, minor, patch}, new long[] {other.major, other.minor, other.patch});
    if (order != 0) {
      return order;
    } else if (prerelease.isEmpty() || other.prerelease.isEmpty()) {
      return Boolean.compare(prerelease.isEmpty(), other.prerelease.isEmpty());
    }
    return Arrays.compare(
        prerelease.toArray(String[]::new),
        other.prerelease.toArray(String[]::new),
        Semver::compareIdentifiers);
  }

  private static int compareIdentifiers(String left, String right) {
    if (isNumeric(left) != isNumeric(right)) {
      return isNumeric(left) ? -1 : 1;
    }
    return isNumeric(left) ? BY_NUMBER.compare(left, right) : left.compareTo(right);
  }

  @Override
  public CelType type() {
    return TYPE;
  }
}
