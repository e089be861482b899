package dev.kindsmith.josdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoSpec;
import dev.kindsmith.tests.samples.GizmoStatus;
import dev.kindsmith.tests.samples.Samples;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Kind;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.fabric8.kubernetes.model.annotation.Version;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDKubernetesDependentResource;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The steps on the way over from fabric8's model. */
class MigrationTest extends OnCluster {
  @Group("cluster.example.com")
  @Version("v1")
  @Kind("Gizmo")
  @Plural("gizmos")
  public static final class OwnClass extends CustomResource<GizmoSpec, GizmoStatus>
      implements Namespaced {
    private static final long serialVersionUID = 1L;
  }

  @Test
  void aGeneratedClassIsTheSpecOfACustomResource() {
    Gizmo gizmo = all(Gizmo.class).create(Samples.gizmo("g", "size: 2, memory: 1Gi"));

    OwnClass read = client.resources(OwnClass.class).inNamespace(namespace).withName("g").get();

    assertThat(gizmo.spec()).contains(read.getSpec());
  }

  static final class SdkStock
      extends CRUDKubernetesDependentResource<
          io.fabric8.kubernetes.api.model.ConfigMap, ShopPrimary> {
    @Override
    protected io.fabric8.kubernetes.api.model.ConfigMap desired(
        ShopPrimary shop, Context<ShopPrimary> context) {
      return new ConfigMapBuilder()
          .withNewMetadata()
          .withName(shop.getMetadata().getName())
          .withNamespace(shop.getMetadata().getNamespace())
          .endMetadata()
          .addToData("old", shop.object().spec().size().orElseThrow().toString())
          .build();
    }
  }

  @Workflow(dependents = @Dependent(type = SdkStock.class))
  static final class Halfway extends PrimaryReconciler<ShopPrimary, Shop> {
    @Override
    protected Shop reconcile(Shop shop, Context<ShopPrimary> context) {
      return shop;
    }
  }

  @Test
  void anOwnedResourceTakesOverFromOneOfTheSdksOwn() throws IOException {
    install(Shop.class);
    Shop shop =
        all(Shop.class)
            .create(Samples.read(ShopArgs.class, "metadata: {name: s}\nspec: {size: 4}"));

    ConfigMap before = runUntil(new Halfway(), map -> true);
    ConfigMap after = runUntil(new ShopReconciler(), map -> Owners.isControlledBy(map, shop));

    assertThat(before.data()).containsOnlyKeys("old");
    // The SDK updates a ConfigMap rather than applying it, so an apply does not drop its fields.
    assertThat(after.data()).containsOnlyKeys("old", "size");
    assertThat(after.metadata().uid()).isEqualTo(before.metadata().uid());
    assertThat(after.metadata().ownerReferences()).hasSize(1);
  }

  private ConfigMap runUntil(Reconciler<ShopPrimary> reconciler, Predicate<ConfigMap> test) {
    KubernetesClient own = new KubernetesClientBuilder().withConfig(config()).build();
    Operator operator = new Operator(options -> options.withKubernetesClient(own));
    operator.register(
        reconciler, config -> config.settingNamespace(namespace).withFieldManager("shops"));
    operator.start();
    try {
      return all(ConfigMap.class).awaitReady("s", test, Duration.ofMinutes(2));
    } finally {
      operator.stop();
    }
  }
}
