package dev.kindsmith.common.apply;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A server eases the move from {@code kubectl apply} to {@code kubectl apply --server-side}. The
 * manager {@code kubectl} may take the fields that are still as its last-applied annotation has
 * them, and the annotation is kept up to date.
 */
final class LastApplied {
  static final String MANAGER = "kubectl";

  private static final String ANNOTATION = "kubectl.kubernetes.io/last-applied-configuration";

  private LastApplied() {}

  static ApplyOutcome ease(
      ApplyOutcome outcome,
      Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> config,
      MergeLayout layout) {
    FieldSet allowed = unchangedSince(live, layout);
    List<Claim> conflicts =
        outcome.conflicts().stream()
            .map(owner -> owner.owning(owner.fields().minus(allowed)))
            .filter(owner -> !owner.fields().isEmpty())
            .toList();
    Map<String, @Nullable Object> object = Trees.copyObject(outcome.object());
    Map<String, @Nullable Object> recorded = Trees.copyObject(config);
    annotations(recorded).remove(ANNOTATION);
    if (annotations(object).containsKey(ANNOTATION)) {
      annotations(object).put(ANNOTATION, JsonText.write(recorded) + "\n");
    }
    return new ApplyOutcome(object, outcome.claims(), conflicts);
  }

  private static FieldSet unchangedSince(Map<String, @Nullable Object> live, MergeLayout layout) {
    try {
      Object last = JsonText.read(Objects.toString(annotations(live).get(ANNOTATION), "{}"));
      FieldChanges since = FieldChanges.between(last, live, layout);
      return ValueFields.of(last, layout).minus(since.written()).minus(since.removed());
    } catch (YamlException notJson) {
      return FieldSet.EMPTY;
    }
  }

  private static Map<String, @Nullable Object> annotations(Map<String, @Nullable Object> object) {
    return Trees.object(Trees.at(object, "metadata", "annotations"));
  }
}
