package dev.kindsmith.common.yaml;

import dev.kindsmith.common.yaml.SyntaxNode.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Spells one string in the form that is asked for, if kubectl reads that back as the same string.
 */
public final class ScalarText {
  /** What JSON leaves bare, but YAML refuses or takes for a line break. */
  private static final String UNPRINTABLE =
      "\\x7f-\\x9f\\x{2028}\\x{2029}\\x{feff}\\x{fffe}\\x{ffff}";

  private static final Pattern NEEDS_YAML_ESCAPE = Pattern.compile("[" + UNPRINTABLE + "]");
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile("[\\x00-\\x1f\\p{Cs}" + UNPRINTABLE + "]");
  private static final Pattern UNLIKE_PLAIN =
      Pattern.compile("^(?:[ ?:,\\[\\]{}#&*!|>'\"%@`]|-$|- |<<$|---|\\.\\.\\.)|: | #|[: ]$");
  private static final Pattern ENDS_PLAIN_IN_FLOW = Pattern.compile("[,?\\[\\]{}]");

  /** A block's indentation is told by its first line, and editors trim blank lines at its end. */
  private static final Pattern UNLIKE_BLOCK =
      Pattern.compile(
          "\\A\\s|\\n\\s*\\n\\z|\\n[ \\t]+\\z|\\n *\\t[ \\t]*\\n|[\\x00-\\x08\\x0b-\\x1f\\p{Cs}"
              + UNPRINTABLE
              + "]");

  private ScalarText() {}

  /** Whether kubectl needs quotes around the text. In a flow collection, more texts do. */
  public static boolean needsQuotes(String text, boolean inFlow) {
    return !(YamlScalars.plain(text) instanceof String)
        || NEEDS_ESCAPE.matcher(text).find()
        || UNLIKE_PLAIN.matcher(text).find()
        || (inFlow && ENDS_PLAIN_IN_FLOW.matcher(text).find());
  }

  /**
   * Whether other tools would take the bare text for a date or a number, though kubectl does not.
   */
  public static boolean isAmbiguous(String text) {
    return YamlText.AMBIGUOUS.matcher(text).matches();
  }

  /**
   * The text in quotes. They are double ones, which are also JSON's, if single ones cannot hold it.
   */
  public static String quoted(String text, Form form) {
    if (form == Form.SINGLE_QUOTED && !NEEDS_ESCAPE.matcher(text).find()) {
      return "'" + text.replace("'", "''") + "'";
    }
    return NEEDS_YAML_ESCAPE
        .matcher(JsonText.write(YamlText.LONE_SURROGATE.matcher(text).replaceAll("\uFFFD")))
        .replaceAll(found -> "\\\\u%04X".formatted((int) found.group().charAt(0)));
  }

  /**
   * The header of a block scalar and then its lines; or nothing, if a block cannot hold the text.
   */
  public static List<String> block(String text, Form form) {
    if (text.isEmpty() || UNLIKE_BLOCK.matcher(text).find()) {
      return List.of();
    }
    boolean endsLine = text.endsWith("\n");
    String body = endsLine ? text.substring(0, text.length() - 1) : text;
    // Folding turns one line break into a space, and so needs one more; but not beside an indented
    // line.
    boolean folds = form == Form.FOLDED && !body.contains("\n ") && !body.contains("\n\t");
    List<String> lines = new ArrayList<>(List.of((folds ? ">" : "|") + (endsLine ? "" : "-")));
    lines.addAll(List.of((folds ? body.replaceAll("\n+", "$0\n") : body).split("\n", -1)));
    return lines;
  }
}
