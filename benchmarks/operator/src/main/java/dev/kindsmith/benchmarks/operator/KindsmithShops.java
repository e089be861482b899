package dev.kindsmith.benchmarks.operator;

import dev.kindsmith.Bytes;
import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.josdk.OwnedResource;
import dev.kindsmith.josdk.PrimaryReconciler;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.kubernetes.core.v1.ServiceArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** The operator on Kindsmith. {@link Fabric8Shops} makes the same objects. */
@K8sPrimary(Shop.class)
@Workflow(
    dependents = {
      @Dependent(type = KindsmithShops.Settings.class),
      @Dependent(type = KindsmithShops.Servers.class),
      @Dependent(type = KindsmithShops.Address.class)
    })
final class KindsmithShops extends PrimaryReconciler<ShopPrimary, Shop> {
  private final Progress progress;

  KindsmithShops(Progress progress) {
    this.progress = progress;
  }

  @Override
  protected Shop reconcile(Shop shop, Context<ShopPrimary> context) {
    progress.reconciled(nameOf(shop));
    return shop.toBuilder()
        .editStatus(
            status ->
                status
                    .url("http://" + nameOf(shop))
                    .observedGeneration(shop.metadata().generation().orElseThrow()))
        .build();
  }

  private static String nameOf(Shop shop) {
    return shop.metadata().name().orElseThrow();
  }

  private static Map<String, String> labels(Shop shop) {
    return Map.of("app", "shop", "shop", nameOf(shop));
  }

  static final class Settings extends OwnedResource<Secret, Shop> {
    @Override
    protected SecretArgs desired(Shop shop, Context<?> context) {
      return SecretArgs.builder()
          .editMetadata(meta -> meta.name(nameOf(shop)).labels(labels(shop)))
          .putData("CURRENCY", Bytes.of(shop.spec().currency().getBytes(StandardCharsets.UTF_8)))
          .build();
    }
  }

  static final class Servers extends OwnedResource<Deployment, Shop> {
    @Override
    protected DeploymentArgs desired(Shop shop, Context<?> context) {
      ContainerArgs container =
          ContainerArgs.builder()
              .name("app")
              .image(shop.spec().image())
              .addNewPorts(port -> port.name("http").containerPort(8080).protocol("TCP"))
              .putEnv("MODE", variable -> variable.value("production"))
              .addNewEnvFrom(from -> from.editSecretRef(secret -> secret.name(nameOf(shop))))
              .editResources(resources -> resources.putLimits("memory", Quantity.parse("256Mi")))
              .editReadinessProbe(
                  probe -> probe.editHttpGet(get -> get.path("/ready").port("http")))
              .build();
      return DeploymentArgs.builder()
          .editMetadata(meta -> meta.name(nameOf(shop)).labels(labels(shop)))
          .editSpec(
              spec ->
                  spec.replicas(shop.spec().replicas())
                      .editSelector(selector -> selector.matchLabels(labels(shop)))
                      .editTemplate(
                          template ->
                              template
                                  .editMetadata(meta -> meta.labels(labels(shop)))
                                  .editSpec(pod -> pod.addContainers(container))))
          .build();
    }
  }

  static final class Address extends OwnedResource<Service, Shop> {
    @Override
    protected ServiceArgs desired(Shop shop, Context<?> context) {
      return ServiceArgs.builder()
          .editMetadata(meta -> meta.name(nameOf(shop)).labels(labels(shop)))
          .editSpec(
              spec ->
                  spec.clusterIP("None")
                      .selector(labels(shop))
                      .addNewPorts(port -> port.port(80).protocol("TCP").targetPort("http")))
          .build();
    }
  }
}
