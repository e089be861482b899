package dev.kindsmith.common.compat;

import dev.kindsmith.common.value.ValuePath;
import java.util.List;

/**
 * One breaking change.
 *
 * @param version the version that it is in; empty if it is in the CRD as a whole
 * @param path the names of the fields that lead to it, with no step for a list's item or a map's
 *     value; or those of a setting, such as {@code names.kind}
 * @param inSchema whether the path leads through the schema
 * @param change what happened, as words that follow the path: "is now required"
 */
public record Breakage(String version, ValuePath path, boolean inSchema, String change, Harm harm) {
  /** The ending by which a path stands for all that is below it too. */
  public static final String SUBTREE = ".**";

  /** The path as users write it. A dot is the whole object. */
  public String pathText() {
    return path.isEmpty() ? "." : path.toString();
  }

  /**
   * Whether the text is this change's path. It may start with a version, as in {@code
   * v1:spec.size}, and mark items, as in {@code spec.ports[*].name}. If it ends in {@code .**}, it
   * names every change at or below that path in the schema.
   */
  public boolean isNamedBy(String text) {
    String prefix = version + ":";
    String bare =
        !version.isEmpty() && text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    if (bare.endsWith(SUBTREE)) {
      List<Object> above = parse(bare.substring(0, bare.length() - SUBTREE.length())).steps();
      return inSchema
          && path.size() >= above.size()
          && path.steps().subList(0, above.size()).equals(above);
    }
    return bare.equals(pathText()) || (!bare.isEmpty() && parse(bare).equals(path));
  }

  private static ValuePath parse(String text) {
    return ValuePath.parseOrKey(text.replaceAll("\\[\\*?]|\\.\\*", ""));
  }

  /** What changed and where, as a sentence without its full stop. */
  public String description() {
    String subject = path.isEmpty() ? "the object" : pathText();
    return (version.isEmpty() ? "the CRD's " + subject : subject + " in " + version) + " " + change;
  }
}
