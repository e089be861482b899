package dev.kindsmith.josdk.internal;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.meta.v1.StatusDetails;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works around kubernetes#117447. When an apply takes the last entry out of a map, list or object
 * of a custom resource, the server leaves a null there and then refuses its own result. The same
 * change goes through as a merge patch.
 */
final class Emptying {
  private Emptying() {}

  /** The manager of that patch. {@link Handover} gives its fields to the applying manager. */
  static String managerFor(String applier) {
    return Mark.labelValue(applier) + "-emptying";
  }

  static boolean mayExplain(StatusException.Invalid refusal) {
    return refusal.status().details().map(StatusDetails::causes).orElse(List.of()).stream()
        .anyMatch(cause -> cause.reason().orElse("").equals("FieldValueTypeInvalid"));
  }

  /** The guarded patch that has the effect which the apply should have had. */
  static <R extends K8sObject> PatchBody patch(R live, String manager, ArgsOf<R> intent) {
    Map<String, @Nullable Object> before = Trees.copyObject(live.asMap());
    Map<String, @Nullable Object> after =
        Trees.copyObject(ManagedFields.forceApply(live, manager, intent).asMap());
    keepEmpties(Trees.copyObject(intent.asMap()), after);
    for (Map<String, @Nullable Object> object : List.of(before, after)) {
      Trees.object(object.get("metadata")).remove("managedFields");
    }
    return Patches.merge(JsonValue.of(before), JsonValue.of(after)).guardedBy(live);
  }

  /** Where the result has a null or nothing, it gets the empty value that the intent has there. */
  private static void keepEmpties(Map<?, ?> intent, Map<String, @Nullable Object> result) {
    intent.forEach(
        (key, wanted) -> {
          if (wanted != null) {
            result.putIfAbsent((String) key, wanted);
          }
          if (wanted instanceof Map<?, ?> inner
              && result.get(key) instanceof Map<?, ?> found
              && found != inner) {
            keepEmpties(inner, Trees.object(found));
          }
        });
  }
}
