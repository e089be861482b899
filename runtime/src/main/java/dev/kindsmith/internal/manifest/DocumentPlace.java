package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import org.jspecify.annotations.Nullable;

/**
 * Where an object stands in a file.
 *
 * @param document null if the text could not be parsed
 * @param path to the object, which may be a list's item
 * @param title what messages call the object; empty if that is not known
 */
public record DocumentPlace(
    String source, int firstLine, @Nullable Document document, ValuePath path, String title) {
  static DocumentPlace ofLine(String source, int line) {
    return new DocumentPlace(source, line, null, ValuePath.TOP, "");
  }

  static DocumentPlace of(String source, Document document) {
    return new DocumentPlace(source, document.line(ValuePath.TOP), document, ValuePath.TOP, "");
  }

  DocumentPlace item(int index) {
    return new DocumentPlace(
        source, firstLine, document, path.then("items").then(index), title + " item " + index);
  }

  DocumentPlace titled(String newTitle) {
    return new DocumentPlace(source, firstLine, document, path, newTitle);
  }

  public int line(ValuePath inObject) {
    return document == null ? firstLine : document.line(path.thenAll(inObject.steps()));
  }

  public LocatedProblem problem(ValuePath inObject, String problem) {
    return problem(inObject, line(inObject), problem);
  }

  public LocatedProblem problem(ValuePath inObject, int line, String problem) {
    return new LocatedProblem(source, line, title, new Finding(inObject, problem));
  }
}
