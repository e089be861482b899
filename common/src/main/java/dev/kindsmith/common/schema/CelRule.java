package dev.kindsmith.common.schema;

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
  private static final Pattern OLD_SELF = Pattern.compile("(?<![\\w.])oldSelf\\b");
  private static final Pattern QUOTED =
      Pattern.compile("'(?:\\\\.|[^'\\\\])*+'|\"(?:\\\\.|[^\"\\\\])*+\"|//.*");

  /** Whether a server runs the rule only where there is an old value, judged by its text. */
  public boolean needsOldValue() {
    return !optionalOldSelf && OLD_SELF.matcher(QUOTED.matcher(rule).replaceAll("")).find();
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
