package dev.kindsmith.operator;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sObject;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.common.text.LabelSyntax;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Patches that add or remove one finalizer and leave the others, for an object of any kind.
 *
 * <p>Each is guarded by the object's resourceVersion. If someone else has written the object since,
 * a server refuses it with a conflict: read the object again, and make a new patch.
 */
public final class Finalizers {
  private Finalizers() {}

  /** Whether the object has the finalizer. */
  public static boolean has(K8sObject object, String finalizer) {
    return object.metadata().finalizers().contains(finalizer);
  }

  /**
   * Adds a finalizer such as {@code example.com/backups}. The patch {@linkplain PatchBody#isEmpty
   * is empty} if the object has it.
   *
   * @throws IllegalArgumentException if a server would refuse the name, or the object is being
   *     deleted or has no resourceVersion
   */
  public static PatchBody add(K8sObject object, String finalizer) {
    List<String> present = object.metadata().finalizers();
    if (present.contains(finalizer)) {
      return patch(object, present);
    }
    String problem = LabelSyntax.keyProblem(finalizer);
    if (problem != null) {
      throw new IllegalArgumentException("The finalizer \"" + finalizer + "\" " + problem + ".");
    } else if (object.metadata().deletionTimestamp().isPresent()) {
      throw new IllegalArgumentException(
          "This " + object.kind() + " is being deleted, so it takes no new finalizer.");
    }
    return patch(object, Stream.concat(present.stream(), Stream.of(finalizer)).toList());
  }

  /**
   * Removes a finalizer. The patch {@linkplain PatchBody#isEmpty is empty} if the object lacks it.
   *
   * @throws IllegalArgumentException if the object has no resourceVersion
   */
  public static PatchBody remove(K8sObject object, String finalizer) {
    return patch(
        object,
        object.metadata().finalizers().stream().filter(each -> !each.equals(finalizer)).toList());
  }

  private static PatchBody patch(K8sObject object, List<String> wanted) {
    return Patches.merge(holding(object.metadata().finalizers()), holding(wanted))
        .guardedBy(object);
  }

  private static JsonValue holding(List<String> finalizers) {
    return JsonValue.of(Map.of("metadata", Map.of("finalizers", finalizers)));
  }
}
