package dev.kindsmith.testing.internal.admission;

import dev.kindsmith.Bytes;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.patch.JsonPatch;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Calls a test's admission webhooks as {@code @K8sOperator} registers them: for each create and
 * update of their kind, in any of its versions, and not for a subresource.
 */
public final class AdmissionWebhooks {
  private final List<Webhook> webhooks = new CopyOnWriteArrayList<>();
  private final HostedKinds kinds;
  private final Authorization authorization;
  private final Object clusterLock;

  /** The caller of each method holds the lock, which is let go while a webhook runs. */
  public AdmissionWebhooks(HostedKinds kinds, Authorization authorization, Object clusterLock) {
    this.kinds = kinds;
    this.authorization = authorization;
    this.clusterLock = clusterLock;
  }

  public void add(List<Webhook> more) {
    for (Webhook webhook : more) {
      if (webhook.purpose() == Webhook.Purpose.CONVERTING) {
        throw new IllegalArgumentException(
            "A conversion webhook admits nothing. Give its Versions to convertWith.");
      } else if (kinds
          .byKind(webhook.resourceType().apiVersion(), webhook.resourceType().kind())
          .isEmpty()) {
        throw new IllegalArgumentException(
            "This cluster does not serve "
                + webhook.resourceType()
                + ". Start it with a registry that has it.");
      }
    }
    webhooks.addAll(more);
  }

  /** The object after each mutating webhook in turn, pruned and defaulted after each. */
  public Map<String, @Nullable Object> mutate(
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> proposed) {
    Map<String, @Nullable Object> object = proposed;
    for (Webhook webhook : matching(call, Webhook.Purpose.MUTATING)) {
      Object response = ask(webhook, call, live, object);
      requireAllowed(webhook, response);
      if (Trees.at(response, "patch") instanceof String encoded) {
        HostedKind version = versionOf(webhook);
        Object patch = JsonText.read(Bytes.fromBase64(encoded).toUtf8());
        Object patched =
            JsonPatch.apply(
                Trees.copyObject(kinds.convert(object, version)),
                Trees.array(patch),
                version.schema());
        object =
            kinds.convert(
                version.pipeline().decode(Trees.object(patched), unknown -> {}), call.kind());
      }
    }
    return object;
  }

  /** A server asks all validating webhooks, so each adds its warnings even if another refuses. */
  public void validate(
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    Map<Webhook, @Nullable Object> responses = new LinkedHashMap<>();
    matching(call, Webhook.Purpose.VALIDATING)
        .forEach(webhook -> responses.put(webhook, ask(webhook, call, live, object)));
    responses.forEach(AdmissionWebhooks::requireAllowed);
  }

  private List<Webhook> matching(ApiCall call, Webhook.Purpose purpose) {
    return webhooks.stream()
        .filter(webhook -> webhook.purpose() == purpose && call.subresource().isEmpty())
        .filter(webhook -> versionOf(webhook).resource().equals(call.kind().resource()))
        .toList();
  }

  private HostedKind versionOf(Webhook webhook) {
    return kinds
        .byKind(webhook.resourceType().apiVersion(), webhook.resourceType().kind())
        .orElseThrow();
  }

  private @Nullable Object ask(
      Webhook webhook,
      ApiCall call,
      @Nullable Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> object) {
    HostedKind version = versionOf(webhook);
    ResourceType<?> type = version.type();
    Optional<OperatorAccount> account = authorization.accountOf(call.http());
    Map<String, @Nullable Object> request =
        Bodies.present(
            "uid", UUID.randomUUID().toString(),
            "kind", Map.of("group", type.group(), "version", type.version(), "kind", type.kind()),
            "resource",
                Map.of("group", type.group(), "version", type.version(), "resource", type.plural()),
            "name", Meta.text(object, "name"),
            "namespace", call.kind().isNamespace() ? Meta.text(object, "name") : call.namespace(),
            "operation", live == null ? "CREATE" : "UPDATE",
            "userInfo",
                Map.of(
                    "username", account.map(OperatorAccount::user).orElse("admin"),
                    "groups",
                        account
                            .map(OperatorAccount::groups)
                            .orElse(List.of("system:masters", "system:authenticated"))),
            "object", kinds.convert(object, version),
            "oldObject", live == null ? null : kinds.convert(live, version),
            "dryRun", call.isDryRun());
    String review =
        JsonText.write(
            Map.of(
                "apiVersion",
                "admission.k8s.io/v1",
                "kind",
                "AdmissionReview",
                "request",
                request));
    byte[] answer = withoutLock(() -> webhook.handle(review.getBytes(StandardCharsets.UTF_8)));
    Object response =
        Trees.at(JsonText.read(new String(answer, StandardCharsets.UTF_8)), "response");
    call.warnings().addAll(Trees.texts(response, "warnings"));
    return response;
  }

  /** A webhook may itself make requests to this cluster, which would wait for the lock for ever. */
  private byte[] withoutLock(Supplier<byte[]> work) {
    CompletableFuture<byte[]> answer =
        CompletableFuture.supplyAsync(
            work, task -> new Thread(task, "kindsmith-fake-webhook").start());
    var unused =
        answer.whenComplete(
            (bytes, thrown) -> {
              synchronized (clusterLock) {
                clusterLock.notifyAll();
              }
            });
    try {
      synchronized (clusterLock) {
        while (!answer.isDone()) {
          clusterLock.wait();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ApiError(503, "The cluster was closed while a webhook ran.");
    }
    return answer.join();
  }

  private static void requireAllowed(Webhook webhook, @Nullable Object response) {
    if (Trees.isTrue(response, "allowed")) {
      return;
    }
    Object status = Trees.at(response, "status");
    ApiError refusal =
        new ApiError(
            Trees.at(status, "code") instanceof Number code ? code.intValue() : 400,
            Trees.text(status, "reason"),
            "The admission webhook at %s denied the request: %s"
                .formatted(webhook.path(), Trees.at(status, "message")));
    throw refusal.withDetails(Trees.object(Trees.at(status, "details")));
  }
}
