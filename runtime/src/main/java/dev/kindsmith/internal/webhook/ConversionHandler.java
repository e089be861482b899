package dev.kindsmith.internal.webhook;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.conversion.VersionGraph;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.operator.ConversionException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers a ConversionReview. A server takes all of its objects or none. */
public record ConversionHandler(VersionGraph versions) implements ReviewHandler {
  @Override
  public String group() {
    return "apiextensions.k8s.io";
  }

  @Override
  public String kind() {
    return "ConversionReview";
  }

  @Override
  public Map<String, ?> answer(ReviewBody body) {
    String wanted = body.text("desiredAPIVersion");
    Object given;
    try {
      given = body.tree("objects");
    } catch (K8sJsonException unreadable) {
      return refusal(400, String.valueOf(unreadable.getMessage()));
    }
    if (wanted.isEmpty() || !(given instanceof List<?> objects)) {
      return refusal(400, "The request needs a desiredAPIVersion and objects.");
    }
    List<Object> converted = new ArrayList<>();
    for (Object object : objects) {
      try {
        converted.add(JsonValue.of(versions.convertForServer(Trees.object(object), wanted)));
      } catch (ConversionException | MissingFieldException refused) {
        return failure(object, wanted, String.valueOf(refused.getMessage()));
      } catch (K8sJsonException misfit) {
        // A function may have put a sensitive value into a field that does not hide it.
        return failure(
            object,
            wanted,
            mayHoldSecrets()
                ? "The value at " + misfit.path() + " does not fit its type."
                : String.valueOf(misfit.getMessage()));
      } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
        return failure(object, wanted, ReviewHandler.report(thrown, mayHoldSecrets()));
      }
    }
    return Map.of("result", Map.of("status", "Success"), "convertedObjects", converted);
  }

  private boolean mayHoldSecrets() {
    return versions.classes().stream().anyMatch(type -> Shape.of(type).cursor().mayHoldSecrets());
  }

  private Map<String, ?> failure(@Nullable Object object, String wanted, String why) {
    String name = Trees.at(object, "metadata", "name") instanceof String text ? text : "an object";
    String namespace =
        Trees.at(object, "metadata", "namespace") instanceof String text ? text + "/" : "";
    return refusal(500, "Cannot convert " + namespace + name + " to " + wanted + ". " + why);
  }

  @Override
  public Map<String, ?> refusal(int code, String message) {
    return Map.of("result", Map.of("status", "Failure", "code", code, "message", message));
  }
}
