package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.processing.dependent.workflow.Condition;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Puts what it saw, or the error, in the status. */
class SiteReconciler extends PrimaryReconciler<SitePrimary, Site> {
  final AtomicInteger runs = new AtomicInteger();

  Object saw(Site site, Context<SitePrimary> context) {
    return "ok";
  }

  @Override
  protected Site reconcile(Site site, Context<SitePrimary> context) {
    runs.incrementAndGet();
    return reporting(site, String.valueOf(saw(site, context)));
  }

  @Override
  protected Site onError(Site site, Context<SitePrimary> context, Exception error) {
    return reporting(site, "failed: " + error.getMessage());
  }

  private static Site reporting(Site site, String saw) {
    long generation = site.metadata().generation().orElseThrow();
    return site.toBuilder().editStatus(s -> s.saw(saw).observedGeneration(generation)).build();
  }

  static ConfigMapArgs map(String name) {
    return ConfigMapArgs.builder().editMetadata(m -> m.name(name)).build();
  }

  static List<String> names(Collection<? extends K8sObject> objects) {
    return objects.stream().map(object -> object.metadata().name().orElseThrow()).toList();
  }

  /** One ConfigMap for each of the spec's names, with its note. */
  static class Pages extends OwnedResources<ConfigMap, Site> {
    @Override
    protected List<ConfigMapArgs> desired(Site site, Context<?> context) {
      String note = site.spec().note().orElse("");
      return site.spec().names().stream()
          .map(name -> map(name).toBuilder().putData("note", note).build())
          .toList();
    }
  }

  /** The ConfigMap that the spec's target names. It throws if there is none. */
  static class Target extends OwnedResource<ConfigMap, Site> {
    @Override
    protected ConfigMapArgs desired(Site site, Context<?> context) {
      return map(site.spec().target().orElseThrow());
    }
  }

  static final class HasTarget implements Condition<Object, SitePrimary> {
    @Override
    public boolean isMet(
        DependentResource<Object, SitePrimary> dependent,
        SitePrimary site,
        Context<SitePrimary> context) {
      return site.object().spec().target().isPresent();
    }
  }
}
