package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.ValuePath;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that has rules.
 *
 * @param old the value that it replaces, or null if there is none or a server cannot match them
 * @param sensitive whether the value is marked so, or lies inside one that is
 * @param unchanged whether an update forgives a broken rule here, since it left the value alone
 */
public record RuleSite(
    SchemaCursor place,
    ValuePath path,
    Object value,
    @Nullable Object old,
    boolean sensitive,
    BooleanSupplier unchanged) {
  /** The finding for a rule that gave false. A blank message stands for the rule's own. */
  public Finding broken(CelRule rule, String message) {
    String fixed = rule.message().isBlank() ? "failed rule: " + rule.rule() : rule.message();
    ValuePath below = RulePaths.parse(rule.fieldPath());
    return new Finding(
        below == null ? path : path.thenAll(below.steps()),
        Finding.Reason.of(rule),
        (message.isBlank() ? fixed : message).strip(),
        true);
  }

  /** The finding for a rule that could not be run to its end. */
  public Finding failed(String message) {
    return new Finding(path, Finding.Reason.INVALID, message, true);
  }

  /** The entry for a rule that was not run. */
  public Finding unchecked(CelRule rule) {
    return new Finding(path, rule.rule());
  }
}
