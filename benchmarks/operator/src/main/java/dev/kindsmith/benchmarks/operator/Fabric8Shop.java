package dev.kindsmith.benchmarks.operator;

import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Kind;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.Version;

/** The kind of {@link ShopDef} on fabric8's model. */
@Group("benchmarks.example.com")
@Version("v1")
@Kind("Shop")
@Plural("shops")
public final class Fabric8Shop extends CustomResource<Fabric8Shop.Spec, Fabric8Shop.Status>
    implements Namespaced {
  private static final long serialVersionUID = 1;

  /** What the user asks for. */
  public record Spec(String image, int replicas, String currency) {}

  /** What the operator reports. */
  public record Status(String url, long observedGeneration) {}
}
