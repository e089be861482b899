package dev.kindsmith.internal.webhook;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObject;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.patch.Redaction;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers an AdmissionReview for one version of one kind.
 *
 * @param decide gives the answer to a request that is well-formed
 */
public record AdmissionHandler<T extends K8sObject>(
    ResourceType<T> type, Function<AdmissionRequest<T>, Map<String, ?>> decide)
    implements ReviewHandler {
  private static final Map<String, ?> ALLOWED = Map.of("allowed", true);
  private static final Set<String> OPERATIONS = Set.of("CREATE", "UPDATE", "DELETE", "CONNECT");

  public static <T extends K8sObject> AdmissionHandler<T> mutating(
      ResourceType<T> type, UnaryOperator<T> change) {
    return new AdmissionHandler<>(
        type,
        review ->
            review.operation().equals("DELETE")
                ? ALLOWED
                : patch(review.object(), change.apply(review.object())));
  }

  public static <T extends K8sObject> AdmissionHandler<T> validating(
      ResourceType<T> type, Consumer<AdmissionRequest<T>> check) {
    return new AdmissionHandler<>(
        type,
        review -> {
          check.accept(review);
          return verdict(type, review);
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
  public Map<String, ?> answer(Map<String, @Nullable Object> request) {
    String operation = String.valueOf(request.get("operation"));
    Object old = request.get("oldObject");
    Object object = operation.equals("DELETE") ? old : request.get("object");
    if (!OPERATIONS.contains(operation)
        || !(object instanceof Map<?, ?>)
        || !(old instanceof Map<?, ?> || (old == null && !operation.equals("UPDATE")))) {
      return refusal(400, "The request needs an operation, and the objects that go with it.");
    }
    Object named = request.get("kind");
    boolean namesAnother =
        named != null
            && !(type.kind().equals(Trees.at(named, "kind"))
                && type.version().equals(Trees.at(named, "version"))
                && type.group().equals(Objects.toString(Trees.at(named, "group"), "")));
    if (namesAnother
        || !type.kind().equals(Trees.at(object, "kind"))
        || !type.apiVersion().equals(Trees.at(object, "apiVersion"))) {
      return refusal(
          400,
          "This webhook is for %s %s, and the request is for another kind or version. Correct the rules that register it."
              .formatted(type.apiVersion(), type.kind()));
    }
    AdmissionRequest<T> review;
    try {
      review =
          new AdmissionRequest<>(
              request,
              operation,
              read(object),
              old == null ? null : read(old),
              new ArrayList<>(),
              new ArrayList<>());
    } catch (K8sJsonException misfit) {
      return refusal(400, String.valueOf(misfit.getMessage()));
    }
    try {
      return decide.apply(review);
    } catch (MissingFieldException missing) {
      return refusal(400, String.valueOf(missing.getMessage()));
    } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
      return refusal(
          500, ReviewHandler.report(thrown, Shape.of(type.type()).cursor().mayHoldSecrets()));
    }
  }

  private T read(Object object) {
    return type.type().cast(PlainDecoder.fromMap(Shape.of(type.type()), Trees.object(object)));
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

  private static Map<String, ?> patch(K8sObject before, K8sObject after) {
    SchemaCursor top = Shape.ofObject(before).cursor();
    List<Object> operations =
        JsonDiff.of(Trees.copyObject(before.asMap()), Trees.copyObject(after.asMap()), top).stream()
            .filter(operation -> !removesUnknown(top, operation))
            .toList();
    if (operations.isEmpty()) {
      return ALLOWED;
    }
    String patch = Base64.getEncoder().encodeToString(K8sJson.write(JsonValue.of(operations)));
    return Map.of("allowed", true, "patchType", "JSONPatch", "patch", patch);
  }

  /** A handler that builds a part afresh drops its unknown fields without meaning to. */
  private static boolean removesUnknown(SchemaCursor top, Object operation) {
    SchemaCursor parent = top;
    SchemaCursor place = top;
    for (Object step : ValuePath.ofPointer(String.valueOf(Trees.at(operation, "path"))).steps()) {
      parent = place;
      place = place.declaredAt(step);
    }
    return "remove".equals(Trees.at(operation, "op"))
        && parent.is(ValueKind.STRUCT)
        && !place.isDescribed();
  }

  private static Map<String, ?> verdict(ResourceType<?> type, AdmissionRequest<?> review) {
    UnaryOperator<String> hide =
        Redaction.hiding(
            Shape.of(type.type()).cursor(),
            Stream.concat(Stream.of(review.object()), Stream.ofNullable(review.oldObject()))
                .map(K8sObject::asMap)
                .toList());
    Map<String, Object> answer = new LinkedHashMap<>();
    answer.put("allowed", review.violations().isEmpty());
    if (!review.violations().isEmpty()) {
      List<Validation.Violation> violations =
          review.violations().stream()
              .map(found -> new Validation.Violation(found.path(), hide.apply(found.message())))
              .toList();
      answer.put("status", invalid(type, review.object().metadata().name().orElse(""), violations));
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
