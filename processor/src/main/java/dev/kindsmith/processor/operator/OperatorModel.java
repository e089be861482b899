package dev.kindsmith.processor.operator;

import dev.kindsmith.common.schema.Settings;
import dev.kindsmith.processor.model.Origin;
import java.util.List;

/**
 * All that is known of one {@code @K8sOperator}.
 *
 * @param primaries the kinds that it reconciles
 * @param alsoUsed the other kinds that must be served for it to run
 */
public record OperatorModel(
    Origin origin,
    Settings settings,
    RoleRules rules,
    List<UsedKind> primaries,
    List<UsedKind> alsoUsed,
    List<UsedKind> mutated,
    List<UsedKind> validated) {
  public String name() {
    return settings.text("name");
  }

  String namespace() {
    return settings.text("namespace").isEmpty() ? name() + "-system" : settings.text("namespace");
  }

  boolean ownNamespaceOnly() {
    return settings.flag("ownNamespaceOnly", false);
  }
}
