package dev.kindsmith.internal.webhook;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObject;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.internal.patch.Redaction;
import dev.kindsmith.internal.store.Shape;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Answers an AdmissionReview for one version of one kind.
 *
 * @param decide calls the user's handler, and gives the operations of a JSON patch
 */
public record AdmissionHandler<T extends K8sObject>(
    ResourceType<T> type, Function<AdmissionRequest<T>, List<Object>> decide)
    implements ReviewHandler {
  /** The function is called only for a request that would store an object of the kind. */
  public static <T extends K8sObject> AdmissionHandler<T> mutating(
      ResourceType<T> type, Function<AdmissionRequest<T>, T> change) {
    return new AdmissionHandler<>(
        type,
        request ->
            request.writesObject()
                ? MutationPatch.between(request.object(), change.apply(request))
                : List.of());
  }

  public static <T extends K8sObject> AdmissionHandler<T> validating(
      ResourceType<T> type, Consumer<AdmissionRequest<T>> check) {
    return new AdmissionHandler<>(
        type,
        request -> {
          if (request.writesObject()) {
            // What the class cannot read must not be stored, even if the handler never looks.
            request.object();
          }
          check.accept(request);
          return List.of();
        });
  }

  @Override
  public String group() {
    return "admission.k8s.io";
  }

  @Override
  public String kind() {
    return "AdmissionReview";
  }

  @Override
  public Map<String, ?> answer(ReviewBody body) {
    try {
      return answer(new AdmissionRequest<>(type, body));
    } catch (AdmissionRequest.BadRequest | K8sJsonException refused) {
      return refusal(400, String.valueOf(refused.getMessage()));
    }
  }

  private Map<String, ?> answer(AdmissionRequest<T> request) {
    try {
      return verdict(request, decide.apply(request));
    } catch (AdmissionRequest.BadRequest | MissingFieldException refused) {
      return refusal(400, String.valueOf(refused.getMessage()));
    } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
      if (!request.isMisfit(thrown)) {
        return refusal(
            500, ReviewHandler.report(thrown, Shape.of(type.type()).cursor().mayHoldSecrets()));
      }
      return request.onlyFinishesDeletion()
          ? verdict(request, List.of())
          : refusal(400, String.valueOf(thrown.getMessage()));
    }
  }

  @Override
  public Map<String, ?> refusal(int code, String message) {
    String reason = code == 400 ? "BadRequest" : "InternalError";
    return Map.of(
        "allowed",
        false,
        "status",
        Map.of("status", "Failure", "code", code, "reason", reason, "message", message));
  }

  private Map<String, ?> verdict(AdmissionRequest<T> review, List<Object> patch) {
    UnaryOperator<String> hide =
        review.violations().isEmpty() && review.warnings().isEmpty()
            ? UnaryOperator.identity()
            : Redaction.hiding(Shape.of(type.type()).cursor(), review.seenObjects());
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("allowed", review.violations().isEmpty());
    if (!review.violations().isEmpty()) {
      List<Validation.Violation> violations =
          review.violations().stream()
              .map(found -> new Validation.Violation(found.path(), hide.apply(found.message())))
              .toList();
      answer.put("status", invalid(type, review.body().text("name"), violations));
    } else if (!patch.isEmpty()) {
      answer.put("patchType", "JSONPatch");
      answer.put("patch", Base64.getEncoder().encodeToString(K8sJson.write(JsonValue.of(patch))));
    }
    if (!review.warnings().isEmpty()) {
      // A server drops a warning that has a control character.
      answer.put(
          "warnings",
          review.warnings().stream()
              .map(hide)
              .map(line -> line.replaceAll("\\p{Cc}+", " "))
              .toList());
    }
    return answer;
  }

  /** The Status that a server gives for an invalid object, so that clients show it alike. */
  private static Map<String, Object> invalid(
      ResourceType<?> type, String name, List<Validation.Violation> violations) {
    List<Map<String, String>> causes =
        violations.stream()
            .map(
                found ->
                    Map.of(
                        "reason",
                        "FieldValueInvalid",
                        "field",
                        found.path(),
                        "message",
                        found.message()))
            .toList();
    return Map.of(
        "status",
        "Failure",
        "code",
        422,
        "reason",
        "Invalid",
        "message",
        violations.stream().map(Object::toString).collect(Collectors.joining("; ")),
        "details",
        Map.of("group", type.group(), "kind", type.kind(), "name", name, "causes", causes));
  }
}
