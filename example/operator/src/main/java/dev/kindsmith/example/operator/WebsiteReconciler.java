package dev.kindsmith.example.operator;

import dev.kindsmith.ManagedFields;
import dev.kindsmith.Readiness;
import dev.kindsmith.fabric8.Informer;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.apps.v1.DeploymentSpecArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerPortArgs;
import dev.kindsmith.kubernetes.core.v1.PodSpecArgs;
import dev.kindsmith.meta.v1.OwnerReferenceArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.util.List;
import java.util.Map;

/** Keeps a Deployment in step with each Website, and reports its readiness. */
public final class WebsiteReconciler implements Reconciler<WebsiteResource> {
  private static final String MANAGER = "website-operator";
  private static final String LABEL = "operator.example.com/website";

  @Override
  public List<EventSource<?, WebsiteResource>> prepareEventSources(
      EventSourceContext<WebsiteResource> context) {
    Informer<Deployment> deployments =
        Resources.of(context.getClient(), Deployment.class)
            .inAnyNamespace()
            .withLabels(LABEL)
            .informer();
    return List.of(new OwnedObjects<>(Deployment.class, deployments));
  }

  @Override
  public UpdateControl<WebsiteResource> reconcile(
      WebsiteResource website, Context<WebsiteResource> context) {
    String name = website.getMetadata().getName();
    String namespace = website.getMetadata().getNamespace();
    Resources<Deployment> deployments =
        Resources.of(context.getClient(), Deployment.class).inNamespace(namespace);
    Resources<Website> websites =
        Resources.of(context.getClient(), Website.class).inNamespace(namespace);

    DeploymentArgs intent = deploymentFor(website);
    Deployment deployment =
        deployments
            .get(name)
            .filter(live -> !ManagedFields.wouldChange(live, MANAGER, intent))
            .orElseGet(() -> deployments.force().apply(intent, MANAGER));

    Readiness readiness = Readiness.of(deployment);
    WebsiteStatus status =
        new WebsiteStatus(
            website.getMetadata().getGeneration(),
            readiness.isReady(),
            readiness.isReady() ? null : readiness.reason());
    WebsitePatch report =
        WebsitePatch.builder().editMetadata(m -> m.name(name)).status(status.toPatch()).build();
    // The SDK's cached copy may be from before the last write, so compare with the server's.
    if (websites
        .get(name)
        .filter(live -> ManagedFields.wouldChangeStatus(live, MANAGER, report))
        .isPresent()) {
      websites.force().applyStatus(report, MANAGER);
    }
    return UpdateControl.noUpdate();
  }

  private static DeploymentArgs deploymentFor(WebsiteResource website) {
    String name = website.getMetadata().getName();
    WebsiteSpec spec = website.getSpec();
    Map<String, String> labels = Map.of(LABEL, name);
    OwnerReferenceArgs owner =
        OwnerReferenceArgs.builder()
            .apiVersion(website.getApiVersion())
            .kind(website.getKind())
            .name(name)
            .uid(website.getMetadata().getUid())
            .controller(true)
            .build();
    ContainerArgs.Builder server =
        ContainerArgs.builder()
            .name("server")
            .image(spec.image())
            .addPorts(ContainerPortArgs.builder().containerPort(8080).build());
    spec.cpu().ifPresent(cpu -> server.editResources(r -> r.putRequests("cpu", cpu)));
    PodSpecArgs pod = PodSpecArgs.builder().addContainers(server.build()).build();
    return DeploymentArgs.builder()
        .editMetadata(m -> m.name(name).labels(labels).addOwnerReferences(owner))
        .spec(
            DeploymentSpecArgs.builder()
                .replicas(spec.replicas().orElse(null))
                .editSelector(s -> s.matchLabels(labels))
                .editTemplate(t -> t.editMetadata(m -> m.labels(labels)).spec(pod))
                .build())
        .build();
  }
}
