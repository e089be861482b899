package dev.kindsmith.common.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the real name that a misspelt one was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The name with case, underscores and hyphens taken out. */
  public static String fold(String name) {
    return name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
  }

  /** The text with its first letter in upper case. */
  public static String capitalized(String text) {
    return text.isEmpty()
        ? text
        : Character.toString(Character.toUpperCase(text.codePointAt(0)))
            + text.substring(text.offsetByCodePoints(0, 1));
  }

  /** The candidate that is fewest edits away, or null when none is close. */
  public static @Nullable String nearest(String name, Collection<String> candidates) {
    String folded = fold(name);
    String best = null;
    int bestDistance = Math.max(2, folded.length() / 3) + 1;
    for (String candidate : candidates) {
      String other = fold(candidate);
      if (Math.abs(other.length() - folded.length()) < bestDistance) {
        int distance = distance(folded, other);
        if (distance < bestDistance) {
          best = candidate;
          bestDistance = distance;
        }
      }
    }
    return best;
  }

  /**
   * The number of edits between two names. Two letters that swapped places are one edit, or "nmae"
   * would be as near to "image" as to "name".
   */
  public static int distance(String left, String right) {
    int[] twoAbove = new int[right.length() + 1];
    int[] above = new int[right.length() + 1];
    Arrays.setAll(above, column -> column);
    for (int i = 1; i <= left.length(); i++) {
      int[] row = new int[above.length];
      row[0] = i;
      for (int j = 1; j <= right.length(); j++) {
        int substitute = above[j - 1] + (left.charAt(i - 1) == right.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(substitute, Math.min(above[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && left.charAt(i - 1) == right.charAt(j - 2)
            && left.charAt(i - 2) == right.charAt(j - 1)) {
          row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
        }
      }
      twoAbove = above;
      above = row;
    }
    return above[right.length()];
  }
}
