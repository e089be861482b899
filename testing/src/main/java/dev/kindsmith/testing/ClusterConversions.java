package dev.kindsmith.testing;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.VersionConverter;
import dev.kindsmith.testing.internal.request.ApiError;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What stands in for the conversion webhooks of a {@link FakeCluster}. */
final class ClusterConversions implements VersionConverter {
  private final Map<Class<?>, Versions<?>> byClass = new ConcurrentHashMap<>();

  void add(Versions<?> versions) {
    versions.classes().forEach(type -> byClass.put(type, versions));
  }

  @Override
  public boolean knows(HostedKind kind) {
    return byClass.containsKey(kind.type().type());
  }

  @Override
  public Map<String, @Nullable Object> convert(
      Map<String, @Nullable Object> object, HostedKind target) {
    Versions<?> versions = byClass.get(target.type().type());
    if (versions == null) {
      throw ApiError.unsupported(
          "conversion between versions until convertWith is called: %s was written as %s, and is asked for as %s"
              .formatted(Meta.text(object, "name"), object.get("apiVersion"), target.type()));
    }
    Map<String, Object> request =
        Map.of(
            "uid",
            "fake",
            "desiredAPIVersion",
            target.type().apiVersion(),
            "objects",
            List.of(object));
    Map<String, Object> review =
        Map.of(
            "apiVersion",
            "apiextensions.k8s.io/v1",
            "kind",
            "ConversionReview",
            "request",
            request);
    byte[] answer = Webhook.converting(versions).handle(K8sJson.write(JsonValue.of(review)));
    Object response =
        Trees.at(JsonValue.parse(new String(answer, StandardCharsets.UTF_8)).toPlain(), "response");
    List<@Nullable Object> converted = Trees.array(Trees.at(response, "convertedObjects"));
    if (converted.isEmpty()) {
      throw new ApiError(
          500,
          "conversion webhook for "
              + target.type()
              + " failed: "
              + Trees.at(response, "result", "message"));
    }
    // A server gives an object the defaults of the stored version as it reads it.
    boolean isHub = versions.classes().get(0).equals(target.type().type());
    Map<String, @Nullable Object> tree = Trees.copyObject(Trees.object(converted.get(0)));
    return isHub ? target.pipeline().stored(tree) : target.pipeline().prune(tree);
  }
}
