package dev.kindsmith.cel.library;

import static dev.kindsmith.cel.library.Sort.INT;
import static dev.kindsmith.cel.library.Sort.STRING;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.types.SimpleType;
import dev.kindsmith.cel.value.Runaway;
import java.util.ArrayList;
import java.util.List;

/** Kubernetes' regex functions, and the string functions that {@code dev.cel} has differently. */
final class TextFunctions {
  private static final Sort<List<?>> STRINGS = Sort.listOf(SimpleType.STRING);

  private TextFunctions() {}

  static void addTo(Overloads all) {
    all.member(
        "find", STRING, STRING, STRING, (text, regex) -> String.join("", findAll(text, regex, 1)));
    all.member("findAll", STRING, STRING, STRINGS, (text, regex) -> findAll(text, regex, -1));
    all.add(
        "findAll",
        true,
        List.of(STRING, STRING, INT),
        STRINGS,
        args -> findAll((String) args[0], (String) args[1], (Long) args[2]));
    all.bind("format", "string_format", STRING, Sort.listOf(SimpleType.DYN), Interpolation::format);

    List<Class<?>> fromOffset = List.of(String.class, String.class, Long.class);
    all.bind(
        "indexOf",
        "string_index_of_string",
        STRING,
        STRING,
        (text, part) -> search(text, part, 0, true));
    all.bind(
        "indexOf",
        "string_index_of_string_int",
        fromOffset,
        args -> search((String) args[0], (String) args[1], (Long) args[2], true));
    all.bind(
        "lastIndexOf",
        "string_last_index_of_string",
        STRING,
        STRING,
        (text, part) -> codePointsBefore(text, text.lastIndexOf(part)));
    all.bind(
        "lastIndexOf",
        "string_last_index_of_string_int",
        fromOffset,
        args -> search((String) args[0], (String) args[1], (Long) args[2], false));
    all.bind(
        "replace",
        "string_replace_string_string",
        List.of(String.class, String.class, String.class),
        args -> replace((String) args[0], (String) args[1], (String) args[2], -1));
    all.bind(
        "replace",
        "string_replace_string_string_int",
        List.of(String.class, String.class, String.class, Long.class),
        args -> replace((String) args[0], (String) args[1], (String) args[2], (Long) args[3]));
  }

  private static List<String> findAll(String text, String regex, long limit) {
    List<String> found = new ArrayList<>();
    Matcher match = Patterns.RECENT.getUnchecked(regex).matcher(text);
    for (int lastEnd = -1; found.size() != limit && match.find(); lastEnd = match.end()) {
      // Go has no empty match that touches the match before it, or that splits a surrogate pair.
      boolean splitsPair =
          match.end() < text.length() && Character.isLowSurrogate(text.charAt(match.end()));
      if (match.end() != lastEnd && !splitsPair) {
        found.add(match.group());
      }
    }
    return found;
  }

  /** An offset past the end finds nothing, where the library fails. */
  private static long search(String text, String part, long offset, boolean forwards) {
    if (part.isEmpty()) {
      return offset;
    } else if (offset < 0) {
      throw new CelInvalidArgumentException("index out of range: " + offset);
    } else if (offset >= text.codePointCount(0, text.length())) {
      return -1;
    }
    int from = text.offsetByCodePoints(0, (int) offset);
    return codePointsBefore(
        text, forwards ? text.indexOf(part, from) : text.lastIndexOf(part, from));
  }

  private static long codePointsBefore(String text, int index) {
    return index < 0 ? -1 : text.codePointCount(0, index);
  }

  /** The cost counts the text alone, so the result's size is checked as it grows. */
  private static String replace(String text, String old, String replacement, long limit) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    int at = text.indexOf(old);
    for (long count = 0; at >= 0 && count != limit; count++) {
      Runaway.unlessRoomFor((long) result.length() + replacement.length());
      result.append(text, copied, at).append(replacement);
      copied = at + old.length();
      if (old.isEmpty()) {
        at = at < text.length() ? text.offsetByCodePoints(at, 1) : -1;
      } else {
        at = text.indexOf(old, copied);
      }
    }
    return result.append(text, copied, text.length()).toString();
  }

  /** A pattern may come from an object, so only so many are kept. */
  private static final class Patterns {
    static final LoadingCache<String, Pattern> RECENT =
        CacheBuilder.newBuilder()
            .maximumSize(256)
            .build(CacheLoader.from(regex -> Pattern.compile(regex)));
  }
}
