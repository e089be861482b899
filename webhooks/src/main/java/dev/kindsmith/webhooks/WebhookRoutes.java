package dev.kindsmith.webhooks;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.ResourceType;
import dev.kindsmith.operator.Webhook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which webhook answers a request. All conversions share a path, and go by the objects' kind. */
final class WebhookRoutes {
  private static final int LARGEST_ADMISSION = 7 << 20;
  private static final int LARGEST_CONVERSION = 64 << 20;

  private final Map<String, List<Webhook>> byPath = new HashMap<>();

  WebhookRoutes(List<Webhook> webhooks) {
    if (webhooks.isEmpty()) {
      throw new IllegalArgumentException("A WebhookServer needs at least one webhook.");
    }
    for (Webhook webhook : webhooks) {
      List<Webhook> others = byPath.computeIfAbsent(webhook.path(), path -> new ArrayList<>());
      ResourceType<?> kind = webhook.resourceType();
      if (others.stream()
          .anyMatch(other -> !converts(other) || isFor(other, kind.apiVersion(), kind.kind()))) {
        throw new IllegalArgumentException(
            "Two webhooks would answer for %s at %s. Join them in one."
                .formatted(kind.kind(), webhook.path()));
      }
      others.add(webhook);
    }
  }

  boolean has(String path) {
    return byPath.containsKey(path);
  }

  int largestBody(String path) {
    return converts(at(path).get(0)) ? LARGEST_CONVERSION : LARGEST_ADMISSION;
  }

  /** If none is for the review, this gives one that will refuse it in the proper form. */
  Webhook webhookFor(String path, byte[] review) {
    List<Webhook> candidates = at(path);
    Webhook first = candidates.get(0);
    if (candidates.size() == 1) {
      return first;
    }
    try {
      return K8sJson.read(review, JsonValue.class).toPlain() instanceof Map<?, ?> body
              && body.get("request") instanceof Map<?, ?> request
              && request.get("objects") instanceof List<?> objects
              && !objects.isEmpty()
              && objects.get(0) instanceof Map<?, ?> object
          ? candidates.stream()
              .filter(
                  each -> isFor(each, String.valueOf(object.get("apiVersion")), object.get("kind")))
              .findFirst()
              .orElse(first)
          : first;
    } catch (K8sJsonException malformed) {
      return first;
    }
  }

  private List<Webhook> at(String path) {
    return Objects.requireNonNull(byPath.get(path));
  }

  private static boolean converts(Webhook webhook) {
    return webhook.purpose() == Webhook.Purpose.CONVERTING;
  }

  private static boolean isFor(Webhook conversion, String apiVersion, @Nullable Object kind) {
    ResourceType<?> hub = conversion.resourceType();
    return apiVersion.startsWith(hub.group() + "/") && hub.kind().equals(kind);
  }
}
