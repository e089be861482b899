package dev.kindsmith.operator;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.text.WebhookPaths;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.webhook.AdmissionHandler;
import dev.kindsmith.internal.webhook.ConversionHandler;
import dev.kindsmith.internal.webhook.ReviewBody;
import dev.kindsmith.internal.webhook.ReviewHandler;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A webhook, as a function from the bytes of a review to those of the answer. Any HTTPS server can
 * host one: pass it the body of each POST, and send the result as {@code application/json} with the
 * status 200.
 *
 * <p>Thread-safe if its handler is.
 */
public final class Webhook {
  /** What a server calls a webhook for. */
  public enum Purpose {
    /** To change an object, before it validates that. */
    MUTATING,
    /** To allow or reject a request, after it has validated the object. */
    VALIDATING,
    /** To convert objects between the versions of their kind. */
    CONVERTING
  }

  private final Purpose purpose;
  private final ResourceType<?> type;
  private final ReviewHandler handler;

  private Webhook(Purpose purpose, ResourceType<?> type, ReviewHandler handler) {
    this.purpose = purpose;
    this.type = type;
    this.handler = handler;
  }

  /**
   * A webhook that changes objects as they are created or updated. It answers with a JSON patch of
   * just what the function changed. A field that the class does not know stays with the object or
   * the list item that has it. A server calls it before it validates, so the object may break its
   * schema.
   */
  public static <T extends K8sObject> Webhook mutating(Class<T> type, UnaryOperator<T> change) {
    Objects.requireNonNull(change, "change");
    return mutating(type, (object, review) -> change.apply(object));
  }

  /**
   * As {@link #mutating(Class, UnaryOperator)}, for a function that also looks at the request,
   * warns or rejects.
   */
  public static <T extends K8sObject> Webhook mutating(
      Class<T> type, BiFunction<T, Review<T>, T> change) {
    Objects.requireNonNull(change, "change");
    return new Webhook(
        Purpose.MUTATING,
        ResourceType.of(type),
        AdmissionHandler.mutating(
            ResourceType.of(type),
            request -> change.apply(request.object(), new Review<>(request))));
  }

  /** A webhook that allows each request unless the check {@linkplain Review#reject rejects} it. */
  public static <T extends K8sObject> Webhook validating(Class<T> type, Consumer<Review<T>> check) {
    Objects.requireNonNull(check, "check");
    return new Webhook(
        Purpose.VALIDATING,
        ResourceType.of(type),
        AdmissionHandler.validating(
            ResourceType.of(type), request -> check.accept(new Review<>(request))));
  }

  /** The webhook that a CRD's {@code @ConversionWebhook} names. */
  public static Webhook converting(Versions<?> versions) {
    Objects.requireNonNull(versions, "versions");
    return new Webhook(
        Purpose.CONVERTING, versions.graph().hub(), new ConversionHandler(versions.graph()));
  }

  /** What a server calls it for. */
  public Purpose purpose() {
    return purpose;
  }

  /** The kind that it takes, or for a conversion the hub. */
  public ResourceType<?> resourceType() {
    return type;
  }

  /**
   * Where {@code WebhookServer} serves it and {@code @K8sOperator} registers it, as kubebuilder
   * spells that: {@code /mutate-example-com-v1-app}, {@code /validate--v1-pod} or {@code /convert}.
   */
  public String path() {
    return switch (purpose) {
      case MUTATING -> WebhookPaths.mutating(type.group(), type.version(), type.kind());
      case VALIDATING -> WebhookPaths.validating(type.group(), type.version(), type.kind());
      case CONVERTING -> WebhookPaths.CONVERSION;
    };
  }

  /**
   * The answer to an AdmissionReview, or for {@link #converting} a ConversionReview, of {@code v1}
   * or {@code v1beta1}. A malformed review, another kind, or a handler that throws gives a refusal
   * that shows no sensitive value.
   */
  public byte[] handle(byte[] review) {
    ReviewBody body = new ReviewBody(Objects.requireNonNull(review, "review"));
    String beta = handler.group() + "/v1beta1";
    String apiVersion = beta.equals(body.apiVersion()) ? beta : handler.group() + "/v1";
    Map<String, @Nullable Object> response = Trees.objectOf("uid", body.text("uid"));
    response.putAll(
        body.is(apiVersion, handler.kind())
            ? handler.answer(body)
            : handler.refusal(
                400,
                "The request is not the JSON of a %s %s with a request.uid."
                    .formatted(apiVersion, handler.kind())));
    Map<String, @Nullable Object> answer = Trees.objectOf("apiVersion", apiVersion);
    answer.put("kind", handler.kind());
    answer.put("response", response);
    return K8sJson.write(JsonValue.of(answer));
  }
}
