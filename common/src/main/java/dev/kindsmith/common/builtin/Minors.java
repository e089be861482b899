package dev.kindsmith.common.builtin;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Kubernetes releases, each known by its minor number: 34 is 1.34. */
public final class Minors {
  /** The first that has an artifact of ready-made classes. */
  public static final int OLDEST_SHIPPED = 34;

  /** The last that has such an artifact, and up to which the tables are complete. */
  public static final int LATEST = 36;

  private Minors() {}

  /** The minor of a version such as {@code 1.34} or {@code v1.34.3-eks}, or null if it is none. */
  public static @Nullable Integer parse(String version) {
    Matcher match = Syntax.VERSION.matcher(version);
    return match.matches() ? Integer.valueOf(match.group(1)) : null;
  }

  /**
   * The minor of a ready-made kind. Any other type counts as later than all, so that no rule is too
   * old for it.
   */
  public static int of(ObjectType type) {
    String minor = type.schema().facets().get(Facet.MINOR);
    return minor == null ? Integer.MAX_VALUE : Integer.parseInt(minor.substring("1.".length()));
  }

  /** The usual spelling, such as {@code 1.34}. */
  public static String text(int minor) {
    return "1." + minor;
  }

  /** A class of its own, so that a program that only prints a minor compiles no pattern. */
  private static final class Syntax {
    static final Pattern VERSION =
        Pattern.compile("v?1\\.(0|[1-9]\\d{0,2})(?:\\+|\\.\\d+(?:[-+][\\w.+-]+)?)?");
  }
}
