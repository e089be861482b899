package dev.kindsmith.benchmarks.operator;

import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerBuilder;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.ServiceBuilder;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.DeploymentBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDKubernetesDependentResource;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;

/** The operator on fabric8's model, with the SDK's own dependents and their defaults. */
@Workflow(
    dependents = {
      @Dependent(type = Fabric8Shops.Settings.class),
      @Dependent(type = Fabric8Shops.Servers.class),
      @Dependent(type = Fabric8Shops.Address.class)
    })
final class Fabric8Shops implements Reconciler<Fabric8Shop> {
  private final Progress progress;

  Fabric8Shops(Progress progress) {
    this.progress = progress;
  }

  @Override
  public UpdateControl<Fabric8Shop> reconcile(Fabric8Shop shop, Context<Fabric8Shop> context) {
    progress.reconciled(nameOf(shop));
    Fabric8Shop.Status status =
        new Fabric8Shop.Status("http://" + nameOf(shop), shop.getMetadata().getGeneration());
    if (status.equals(shop.getStatus())) {
      return UpdateControl.noUpdate();
    }
    Fabric8Shop patch = new Fabric8Shop();
    patch.setMetadata(identity(shop).build());
    patch.setStatus(status);
    return UpdateControl.patchStatus(patch);
  }

  private static String nameOf(Fabric8Shop shop) {
    return shop.getMetadata().getName();
  }

  private static Map<String, String> labels(Fabric8Shop shop) {
    return Map.of("app", "shop", "shop", nameOf(shop));
  }

  private static ObjectMetaBuilder identity(Fabric8Shop shop) {
    return new ObjectMetaBuilder()
        .withName(nameOf(shop))
        .withNamespace(shop.getMetadata().getNamespace());
  }

  private static ObjectMeta metadata(Fabric8Shop shop) {
    return identity(shop).withLabels(labels(shop)).build();
  }

  static final class Settings extends CRUDKubernetesDependentResource<Secret, Fabric8Shop> {
    @Override
    protected Secret desired(Fabric8Shop shop, Context<Fabric8Shop> context) {
      byte[] currency = shop.getSpec().currency().getBytes(StandardCharsets.UTF_8);
      return new SecretBuilder()
          .withMetadata(metadata(shop))
          .addToData("CURRENCY", Base64.getEncoder().encodeToString(currency))
          .build();
    }
  }

  static final class Servers extends CRUDKubernetesDependentResource<Deployment, Fabric8Shop> {
    @Override
    protected Deployment desired(Fabric8Shop shop, Context<Fabric8Shop> context) {
      Container container =
          new ContainerBuilder()
              .withName("app")
              .withImage(shop.getSpec().image())
              .addNewPort()
              .withName("http")
              .withContainerPort(8080)
              .withProtocol("TCP")
              .endPort()
              .addNewEnv()
              .withName("MODE")
              .withValue("production")
              .endEnv()
              .addNewEnvFrom()
              .withNewSecretRef()
              .withName(nameOf(shop))
              .endSecretRef()
              .endEnvFrom()
              .withNewResources()
              .addToLimits("memory", new Quantity("256Mi"))
              .endResources()
              .withNewReadinessProbe()
              .withNewHttpGet()
              .withPath("/ready")
              .withNewPort("http")
              .endHttpGet()
              .endReadinessProbe()
              .build();
      return new DeploymentBuilder()
          .withMetadata(metadata(shop))
          .withNewSpec()
          .withReplicas(shop.getSpec().replicas())
          .withNewSelector()
          .withMatchLabels(labels(shop))
          .endSelector()
          .withNewTemplate()
          .withNewMetadata()
          .withLabels(labels(shop))
          .endMetadata()
          .withNewSpec()
          .withContainers(container)
          .endSpec()
          .endTemplate()
          .endSpec()
          .build();
    }
  }

  static final class Address extends CRUDKubernetesDependentResource<Service, Fabric8Shop> {
    @Override
    protected Service desired(Fabric8Shop shop, Context<Fabric8Shop> context) {
      return new ServiceBuilder()
          .withMetadata(metadata(shop))
          .withNewSpec()
          .withClusterIP("None")
          .withSelector(labels(shop))
          .addNewPort()
          .withPort(80)
          .withProtocol("TCP")
          .withNewTargetPort("http")
          .endPort()
          .endSpec()
          .build();
    }
  }
}
