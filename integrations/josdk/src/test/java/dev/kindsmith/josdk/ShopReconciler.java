package dev.kindsmith.josdk;

import dev.kindsmith.Selector;
import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.kubernetes.core.v1.ServiceArgs;
import dev.kindsmith.tests.samples.Samples;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.DeleteControl;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.processing.dependent.workflow.Condition;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** Uses each part of a workflow. A Shop's phase says what the reconciler saw. */
@K8sPrimary(Shop.class)
@Workflow(
    dependents = {
      @Dependent(type = ShopReconciler.Stock.class),
      @Dependent(
          name = "door",
          type = ShopReconciler.Door.class,
          readyPostcondition = IsReady.class),
      @Dependent(
          type = ShopReconciler.Sign.class,
          dependsOn = "door",
          reconcilePrecondition = ShopReconciler.HasSign.class)
    })
final class ShopReconciler extends PrimaryReconciler<ShopPrimary, Shop>
    implements PrimaryCleaner<ShopPrimary, Shop> {
  final List<Shop> seen = new CopyOnWriteArrayList<>();
  final List<Shop> cleaned = new CopyOnWriteArrayList<>();

  private static String name(Shop shop) {
    return shop.metadata().name().orElseThrow();
  }

  static final class Stock extends OwnedResource<ConfigMap, Shop> {
    @Override
    protected ConfigMapArgs desired(Shop shop, Context<?> context) {
      return ConfigMapArgs.builder()
          .editMetadata(m -> m.name(ShopReconciler.name(shop)).putLabels("stock", "yes"))
          .putData("size", shop.spec().size().orElse(0).toString())
          .build();
    }

    @Override
    protected Selector selector() {
      return Selector.parse("stock");
    }
  }

  static final class Door extends OwnedResource<Service, Shop> {
    @Override
    protected ServiceArgs desired(Shop shop, Context<?> context) {
      return Samples.read(
          ServiceArgs.class,
          "metadata: {name: %s}\nspec: {type: LoadBalancer, ports: [{port: 80}]}"
              .formatted(ShopReconciler.name(shop)));
    }
  }

  static final class Sign extends OwnedResource<ConfigMap, Shop> {
    @Override
    protected ConfigMapArgs desired(Shop shop, Context<?> context) {
      Service door = context.getSecondaryResource(Service.class).orElseThrow();
      return ConfigMapArgs.builder()
          .editMetadata(m -> m.name(ShopReconciler.name(shop) + "-sign"))
          .putData("address", door.spec().orElseThrow().clusterIP().orElseThrow())
          .build();
    }
  }

  static final class HasSign implements Condition<ConfigMap, ShopPrimary> {
    @Override
    public boolean isMet(
        DependentResource<ConfigMap, ShopPrimary> sign,
        ShopPrimary shop,
        Context<ShopPrimary> context) {
      return shop.object().spec().hasSign().orElse(false);
    }
  }

  @Override
  public List<EventSource<?, ShopPrimary>> prepareEventSources(
      EventSourceContext<ShopPrimary> context) {
    return List.of(
        ObjectEventSource.of(
            context, Secret.class, Selector.parse("shop"), ShopReconciler::shopOf));
  }

  private static Set<ResourceID> shopOf(Secret key) {
    return Set.of(
        new ResourceID(
            key.metadata().labels().get("shop"), key.metadata().namespace().orElseThrow()));
  }

  @Override
  protected Shop reconcile(Shop shop, Context<ShopPrimary> context) {
    seen.add(shop);
    return switch (shop.spec().fault().orElse("")) {
      case "throws" -> throw new IllegalStateException("on purpose");
      case "edits" -> shop.toBuilder().editMetadata(m -> m.putLabels("lost", "yes")).build();
      case "counts" -> inPhase(shop, shop.status().flatMap(s -> s.phase()).orElse("") + "+");
      default -> inPhase(shop, context.getSecondaryResources(Secret.class).size() + " keys");
    };
  }

  @Override
  protected Optional<Duration> reconcileAgainAfter(Shop shop) {
    return shop.status()
        .flatMap(status -> status.phase())
        .filter(phase -> phase.matches("\\+{1,19}"))
        .map(phase -> Duration.ofMillis(1));
  }

  @Override
  protected Shop onError(Shop shop, Context<ShopPrimary> context, Exception error) {
    return inPhase(shop, "failed: " + error.getMessage());
  }

  @Override
  public DeleteControl cleanup(Shop shop, Context<ShopPrimary> context) {
    cleaned.add(shop);
    return DeleteControl.defaultDelete();
  }

  private static Shop inPhase(Shop shop, String phase) {
    return shop.toBuilder().editStatus(s -> s.phase(phase)).build();
  }
}
