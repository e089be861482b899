package dev.kindsmith.josdk;

import static dev.kindsmith.josdk.SiteReconciler.map;
import static dev.kindsmith.josdk.SiteReconciler.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.josdk.SiteReconciler.HasTarget;
import dev.kindsmith.josdk.SiteReconciler.Pages;
import dev.kindsmith.josdk.SiteReconciler.Target;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.Event;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.tests.samples.Samples;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** Which objects a dependent makes and deletes, and which it leaves alone. */
class OwnedObjectsTest extends SiteTests {
  @Workflow(dependents = @Dependent(name = "pages", type = Pages.class))
  static final class WithPages extends SiteReconciler {
    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      return names(Dependents.list(context, Pages.class));
    }
  }

  /** Another controller of Sites, whose dependent has the same name and kind. */
  @Workflow(dependents = @Dependent(name = "pages", type = Theirs.class))
  static final class Neighbour extends PrimaryReconciler<SitePrimary, Site> {
    @Override
    protected Site reconcile(Site site, Context<SitePrimary> context) {
      return site;
    }
  }

  static final class Theirs extends OwnedResource<ConfigMap, Site> {
    @Override
    protected ConfigMapArgs desired(Site site, Context<?> context) {
      return map("theirs");
    }
  }

  @OnBothServers
  void aListIsPrunedByItsMarkAndNothingElseGoes(Server server) {
    use(server);
    start(new Neighbour(), "neighbour", config(), options -> {});
    start(new WithPages());
    assertThat(reconciled("names: [c, a, b]")).isEqualTo("[c, a, b]");
    ConfigMap theirs = all(ConfigMap.class).awaitReady("theirs");
    ConfigMap c = all(ConfigMap.class).get("c").orElseThrow();
    all(ConfigMap.class).create(Owners.withController(map("by-hand"), site()));
    all(ConfigMap.class)
        .create(
            map("copy").toBuilder()
                .editMetadata(
                    m -> m.labels(c.metadata().labels()).annotations(c.metadata().annotations()))
                .build());

    assertThat(reconciled("names: [a]")).isEqualTo("[a]");
    assertThat(maps()).containsExactly("a", "by-hand", "copy", "theirs");

    operator.stop();
    put("names: [d]");
    start(new WithPages());
    await(() -> saw().equals("[d]"));
    assertThat(reconciled("names: []")).isEqualTo("[]");
    assertThat(maps()).containsExactly("by-hand", "copy", "theirs");
    assertThat(all(ConfigMap.class).get("theirs")).contains(theirs);
    assertThat(site().metadata().finalizers()).isEmpty();
  }

  @OnBothServers
  void theMarkIsStoredInThisForm(Server server) {
    use(server);
    start(new Renaming());
    reconciled("target: a");

    String uid = site().metadata().uid().orElseThrow();
    ObjectMeta marked = all(ConfigMap.class).get("a").orElseThrow().metadata();
    assertThat(marked.labels())
        .isEqualTo(
            Map.of(
                "kindsmith.dev/controller", "ours",
                "kindsmith.dev/dependent",
                    "th-josdk-SiteReconciler-Target-99bc2d6e48b436859f876c9f7d869eee",
                "kindsmith.dev/primary-uid", uid));
    assertThat(marked.annotations())
        .isEqualTo(Map.of("kindsmith.dev/primary", namespace + "/s/" + uid));
  }

  @Workflow(dependents = @Dependent(type = Target.class))
  static final class Renaming extends SiteReconciler {
    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      return names(context.getSecondaryResource(ConfigMap.class).stream().toList());
    }
  }

  @OnBothServers
  void aNewNameReplacesTheOldObjectEvenWhileAFinalizerHoldsThat(Server server) {
    use(server);
    start(new Renaming());

    assertThat(reconciled("target: one")).isEqualTo("[one]");
    all(ConfigMap.class).patch("one", merge("{'metadata':{'finalizers':['example.com/hold']}}"));
    assertThat(reconciled("target: two")).isEqualTo("[two]");
    reconciled("target: one");
    all(ConfigMap.class).patch("one", merge("{'metadata':{'finalizers':null}}"));

    await(() -> maps().equals(List.of("one")));
    assertThat(all(ConfigMap.class).get("one").orElseThrow().metadata().deletionTimestamp())
        .isEmpty();
  }

  static final class Wanted extends OwnedResource<ConfigMap, Site> {
    @Override
    protected boolean isWanted(Site site) {
      return site.spec().target().isPresent();
    }

    @Override
    protected ConfigMapArgs desired(Site site, Context<?> context) {
      return map(site.spec().target().orElseThrow() + "-wanted");
    }
  }

  static final class Later extends OwnedResource<ConfigMap, Site> {
    @Override
    protected ConfigMapArgs desired(Site site, Context<?> context) {
      return map(names(Dependents.list(context, Target.class)).get(0) + "-later");
    }
  }

  @Workflow(
      dependents = {
        @Dependent(name = "pages", type = Pages.class, dependsOn = "wanted"),
        @Dependent(name = "wanted", type = Wanted.class, readyPostcondition = IsReady.class),
        @Dependent(name = "target", type = Target.class, reconcilePrecondition = HasTarget.class),
        @Dependent(type = Later.class, dependsOn = "target")
      })
  static final class Optionals extends SiteReconciler {
    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      return List.of(
          names(context.getSecondaryResource(ConfigMap.class, "target").stream().toList()),
          names(Dependents.get(context, Wanted.class).stream().toList()),
          context.getSecondaryResourcesAsStream(ConfigMap.class).count());
    }
  }

  @OnBothServers
  void optionalObjectsComeAndGoBesideSiblingsThatShareOneCacheOfMarkedObjects(Server server) {
    use(server);
    start(new Optionals());

    assertThat(reconciled("names: [p]")).isEqualTo("[[], [], 1]");
    assertThat(reconciled("names: [p], target: t")).isEqualTo("[[t], [t-wanted], 4]");
    assertThat(reconciled("names: [p]")).isEqualTo("[[], [], 1]");

    assertThat(maps()).containsExactly("p");
    assertThat(site().metadata().finalizers()).isEmpty();
    assertThat(requested.responses().stream().map(response -> response.request().uri()))
        .filteredOn(
            uri -> uri.getPath().endsWith("/configmaps") && !uri.getQuery().contains("watch="))
        .singleElement()
        .satisfies(
            uri ->
                assertThat(uri.getQuery()).contains("labelSelector=kindsmith.dev/controller=ours"));
  }

  @OnBothServers
  void twoDependentsCannotShareAnObjectNorAListNameOneTwice(Server server) {
    use(server);
    start(new Optionals());
    reconciled("target: t");

    assertThat(reconciled("target: t, names: [t]")).endsWith("It belongs to the dependent target.");
    assertThat(reconciled("target: t, names: [a, a]")).endsWith("desires two objects called a.");
    assertThat(maps()).containsExactly("t", "t-later", "t-wanted");
  }

  @OnBothServers
  void aUsersObjectIsRefusedWithAnEventUntilItIsGone(Server server) {
    use(server);
    ConfigMap users = all(ConfigMap.class).create(Samples.configMap("mine"));
    start(new WithPages());
    reconciled("names: [old]");

    assertThat(reconciled("names: [mine, b]"))
        .contains("Cannot take over the ConfigMap mine", "adoptsExisting");

    assertThat(all(ConfigMap.class).get("mine")).contains(users);
    assertThat(maps())
        .as("the old one stays until its successor exists")
        .containsExactly("b", "mine", "old");
    assertThat(all(Event.class).list()).anyMatch(event -> event.reason().get().equals("NotOwned"));
    all(ConfigMap.class).delete("mine");
    await(() -> saw().equals("[mine, b]"));
    assertThat(maps()).containsExactly("b", "mine");
  }

  @OnBothServers
  void anObjectThatAUserMakesJustBeforeTheWriteIsLeftAlone(Server server) {
    use(server);
    AtomicReference<ConfigMap> users = new AtomicReference<>();
    requested.beforeNext(
        "PATCH .*/configmaps/a",
        () -> users.set(all(ConfigMap.class).create(Samples.configMap("a"))));
    start(new WithPages());

    assertThat(reconciled("names: [a]")).contains("Cannot take over");
    assertThat(all(ConfigMap.class).get("a")).contains(users.get());
  }

  static final class Adopting extends Pages {
    @Override
    protected boolean adoptsExisting() {
      return true;
    }
  }

  @Workflow(dependents = @Dependent(type = Adopting.class))
  static final class WithAdoption extends SiteReconciler {}

  @OnBothServers
  void adoptionKeepsWhatTheUserWroteAndNeverTakesFromAnotherController(Server server) {
    use(server);
    ConfigMap free = all(ConfigMap.class).create(map("free").toBuilder().putData("k", "v").build());
    ConfigMap taken = all(ConfigMap.class).create(Owners.withController(map("taken"), free));
    start(new WithAdoption());

    assertThat(reconciled("names: [free, taken]"))
        .endsWith("It is controlled by the ConfigMap free.");

    ConfigMap adopted = all(ConfigMap.class).get("free").orElseThrow();
    assertThat(adopted.data()).containsOnlyKeys("k", "note");
    assertThat(Owners.isControlledBy(adopted, site())).isTrue();
    assertThat(all(ConfigMap.class).get("taken")).contains(taken);
  }

  @OnBothServers
  void aRunThatOutlastsAnOrphanDeleteNeitherReclaimsNorDeletes(Server server) {
    use(server);
    start(new WithPages());
    reconciled("names: [a, b]");
    requested.beforeNext(
        "PATCH .*/configmaps/a",
        () -> {
          all(Site.class).delete("s", orphaning());
          await(() -> all(Site.class).get("s").isEmpty());
        });
    int earlier = requested.all().size();

    put("names: [a], note: changed");

    await(
        () ->
            requested.all().stream()
                .skip(earlier)
                .anyMatch(request -> request.matches("GET .*/sites/s")));
    // A successor of the same name is reconciled only after that run, and does not own them either.
    assertThat(reconciled("names: [a]")).contains("Cannot take over");
    assertThat(maps()).containsExactly("a", "b");
    assertThat(all(ConfigMap.class).list())
        .allMatch(map -> map.metadata().ownerReferences().isEmpty());
  }

  @Workflow(dependents = @Dependent(type = Target.class, reconcilePrecondition = HasTarget.class))
  static final class Plain implements Reconciler<SitePrimary> {
    @Override
    public UpdateControl<SitePrimary> reconcile(SitePrimary site, Context<SitePrimary> context) {
      return UpdateControl.noUpdate();
    }
  }

  @Test
  void aReconcilerThatWouldLeakAnOptionalObjectIsRefused() {
    use(Server.FAKE);

    assertThatThrownBy(() -> start(new Plain())).hasMessageContaining("extend PrimaryReconciler");
  }
}
