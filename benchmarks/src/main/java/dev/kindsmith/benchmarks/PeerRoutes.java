package dev.kindsmith.benchmarks;

import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.kubernetes.client.openapi.models.V1ObjectMeta;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The custom resource as the peers' users would write it: plain classes and the peer's metadata.
 */
public final class PeerRoutes {
  private PeerRoutes() {}

  /** What the two have in common. */
  public static class Route {
    public @Nullable String apiVersion;
    public @Nullable String kind;
    public @Nullable Spec spec;
  }

  /** With fabric8's metadata. */
  public static final class ForFabric8 extends Route {
    public @Nullable ObjectMeta metadata;
  }

  /** With the official client's metadata. */
  public static final class ForOfficial extends Route {
    public @Nullable V1ObjectMeta metadata;
  }

  /** The route's spec. */
  public static final class Spec {
    public @Nullable List<String> hosts;
    public @Nullable String gateway;
    public @Nullable List<Rule> rules;
  }

  /** One rule. */
  public static final class Rule {
    public @Nullable String path;
    public @Nullable String method;
    public @Nullable Integer timeoutSeconds;
    public @Nullable Map<String, String> headers;
    public @Nullable List<Backend> backends;
  }

  /** One backend. */
  public static final class Backend {
    public @Nullable String service;
    public @Nullable Integer port;
    public @Nullable Integer weight;
    public @Nullable Boolean tls;
  }
}
