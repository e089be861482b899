package dev.kindsmith.common.compat;

import dev.kindsmith.common.value.ValuePath;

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
  /** The path as users write it. A dot is the whole object. */
  public String pathText() {
    return path.isEmpty() ? "." : path.toString();
  }

  /**
   * Whether the text is this change's path. It may start with a version, as in {@code
   * v1:spec.size}, and mark items, as in {@code spec.ports[*].name}.
   */
  public boolean isNamedBy(String text) {
    String prefix = version + ":";
    String bare =
        !version.isEmpty() && text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    return bare.equals(pathText())
        || (!bare.isEmpty()
            && ValuePath.parseOrKey(bare.replaceAll("\\[\\*?]|\\.\\*", "")).equals(path));
  }
}
