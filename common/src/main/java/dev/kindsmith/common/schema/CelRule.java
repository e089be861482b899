package dev.kindsmith.common.schema;

/** One entry of {@code x-kubernetes-validations}. A text that was left out is empty. */
public record CelRule(
    String rule,
    String message,
    String messageExpression,
    String reason,
    String fieldPath,
    boolean optionalOldSelf) {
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
