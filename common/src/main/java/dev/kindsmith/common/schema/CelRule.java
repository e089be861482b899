package dev.kindsmith.common.schema;

import dev.kindsmith.common.yaml.JsonText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** One entry of {@code x-kubernetes-validations}. A text that was left out is empty. */
public record CelRule(
    String rule,
    String message,
    String messageExpression,
    String reason,
    String fieldPath,
    boolean optionalOldSelf) {
  /**
   * A literal, a comment or the variable. The first two are matched so that their text is passed
   * over.
   */
  private static final Pattern OLD_SELF =
      Pattern.compile(
          "(?s)(?<!\\w)[rR]('[^']*+'|\"[^\"]*+\")|'''.*?'''|\"{3}.*?\"{3}|'(?:[^'\\\\]|\\\\.)*+'"
              + "|\"(?:[^\"\\\\]|\\\\.)*+\"|//[^\n]*+|(?<![\\w.])oldSelf\\b");

  /** A rule that has nothing but its expression and a message. */
  public static CelRule of(String rule, String message) {
    return new CelRule(rule, message, "", "", "", false);
  }

  /** Whether the rule reads {@code oldSelf}, judged by its text. */
  public boolean usesOldSelf() {
    return OLD_SELF.matcher(rule).results().anyMatch(found -> found.group().equals("oldSelf"));
  }

  /** Whether a server runs the rule only where there is an old value. */
  public boolean needsOldValue() {
    return !optionalOldSelf && usesOldSelf();
  }

  /** The entry as a CRD has it, without the members that are left out. */
  public Map<String, Object> asInCrd() {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("rule", rule);
    entry.put("message", message);
    entry.put("messageExpression", messageExpression);
    entry.put("reason", reason);
    entry.put("fieldPath", fieldPath);
    entry.put("optionalOldSelf", optionalOldSelf);
    entry.values().removeIf(value -> value.equals("") || value.equals(false));
    return entry;
  }

  /** The rule as one value of {@link Facet#RULE}. */
  public String toJson() {
    return JsonText.write(asInCrd());
  }

  /** The rule in one value of {@link Facet#RULE}. */
  public static CelRule parse(String json) {
    Settings entry = Settings.parse(json);
    return new CelRule(
        entry.text("rule"),
        entry.text("message"),
        entry.text("messageExpression"),
        entry.text("reason"),
        entry.text("fieldPath"),
        entry.flag("optionalOldSelf", false));
  }
}
