package dev.kindsmith.internal.manifest;

import dev.kindsmith.K8sObject;
import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One object of a manifest with its problems, or text that gave no object.
 *
 * @param skipReason why the text is no manifest, or null
 */
public record ReadObject(
    DocumentPlace place,
    @Nullable K8sObject object,
    List<LocatedProblem> problems,
    @Nullable String skipReason) {
  static ReadObject broken(String source, int line, String problem) {
    DocumentPlace place = DocumentPlace.ofLine(source, line);
    return new ReadObject(place, null, List.of(place.problem(ValuePath.TOP, problem)), null);
  }

  static ReadObject skipped(String source, int line, String reason) {
    return new ReadObject(DocumentPlace.ofLine(source, line), null, List.of(), reason);
  }
}
