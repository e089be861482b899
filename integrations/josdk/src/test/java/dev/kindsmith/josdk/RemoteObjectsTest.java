package dev.kindsmith.josdk;

import static dev.kindsmith.josdk.SiteReconciler.map;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.josdk.SiteReconciler.Pages;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.rbac.v1.ClusterRole;
import dev.kindsmith.kubernetes.rbac.v1.ClusterRoleArgs;
import dev.kindsmith.operator.Finalizers;
import dev.kindsmith.tests.samples.Samples;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.DeleteControl;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Deleter;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** Objects that can have no owner reference, and the finalizers on primaries. */
class RemoteObjectsTest extends SiteTests {
  private static final String OURS = "owned.kindsmith.dev/ours";
  private static final String SDKS = "sites.josdk.example.com/finalizer";

  /** One ConfigMap in each namespace that the spec names. */
  static final class Copies extends OwnedResources<ConfigMap, Site> {
    @Override
    protected List<ConfigMapArgs> desired(Site site, Context<?> context) {
      return site.spec().names().stream()
          .map(name -> map("copy").toBuilder().editMetadata(m -> m.namespace(name)).build())
          .toList();
    }
  }

  static final class Reader extends OwnedResource<ClusterRole, Site> {
    @Override
    protected boolean isWanted(Site site) {
      return site.spec().target().isPresent();
    }

    @Override
    protected ClusterRoleArgs desired(Site site, Context<?> context) {
      return ClusterRoleArgs.builder()
          .editMetadata(m -> m.name(site.spec().target().orElseThrow()))
          .build();
    }
  }

  @Workflow(
      dependents = {
        @Dependent(name = "copies", type = Copies.class),
        @Dependent(name = "reader", type = Reader.class)
      })
  static final class Spreading extends SiteReconciler {}

  private Optional<ConfigMap> copyIn(String other) {
    return all(ConfigMap.class).inNamespace(other).get("copy");
  }

  @OnBothServers
  void theFinalizerIsThereExactlyWhileSuchAnObjectIs(Server server) {
    use(server);
    String other = newNamespace();
    start(new Spreading());

    reconciled("names: [" + namespace + "]");
    assertThat(site().metadata().finalizers()).isEmpty();

    assertThat(reconciled("names: [" + other + "], target: " + other)).isEqualTo("ok");
    assertThat(site().metadata().finalizers()).containsExactly(OURS);
    assertThat(site().metadata().annotations())
        .containsEntry(
            OURS,
            "copies:v1:ConfigMap:" + other + ",reader:rbac.authorization.k8s.io/v1:ClusterRole:");
    assertThat(copyIn(other).orElseThrow().metadata().ownerReferences()).isEmpty();
    assertThat(copyIn(namespace)).isEmpty();
    all(ConfigMap.class).inNamespace(other).delete("copy");
    all(ClusterRole.class).delete(other);
    await(() -> copyIn(other).isPresent() && all(ClusterRole.class).get(other).isPresent());

    operator.stop();
    put("");
    start(new Spreading());
    await(() -> site().metadata().finalizers().isEmpty());
    assertThat(copyIn(other)).isEmpty();
    assertThat(all(ClusterRole.class).get(other)).isEmpty();
    assertThat(site().metadata().annotations()).isEmpty();
  }

  @OnBothServers
  void theyGoWithAPrimaryThatWasDeletedWhileTheOperatorWasDown(Server server) {
    use(server);
    String other = newNamespace();
    ConfigMap users = all(ConfigMap.class).inNamespace(other).create(map("users"));
    start(new Spreading());
    reconciled("names: [" + other + "], target: " + other);
    all(Site.class).edit("s", site -> Finalizers.add(site, "example.com/theirs").applyTo(site));
    operator.stop();
    all(Site.class).delete("s");

    start(new Spreading());

    await(() -> site().metadata().finalizers().equals(List.of("example.com/theirs")));
    assertThat(copyIn(other)).isEmpty();
    assertThat(all(ClusterRole.class).get(other)).isEmpty();
    assertThat(all(ConfigMap.class).inNamespace(other).get("users")).contains(users);
  }

  @OnBothServers
  void anOrphanDeleteLeavesThemAndASecondPrimaryCannotTakeThem(Server server) {
    use(server);
    start(new Spreading());
    reconciled("target: " + namespace);
    ClusterRole role = all(ClusterRole.class).get(namespace).orElseThrow();
    all(Site.class)
        .create(
            Samples.read(
                SiteArgs.class, "metadata: {name: rival}\nspec: {target: " + namespace + "}"));
    Site rival =
        all(Site.class)
            .awaitReady("rival", site -> site.status().isPresent(), Duration.ofMinutes(2));
    assertThat(rival.status().orElseThrow().saw().orElseThrow()).contains("Cannot take over");
    assertThat(rival.metadata().finalizers()).isEmpty();

    all(Site.class).delete("rival");
    all(Site.class).delete("s", orphaning());

    await(() -> all(Site.class).list().isEmpty());
    assertThat(all(ClusterRole.class).get(namespace)).contains(role);
  }

  @Workflow(dependents = @Dependent(type = Pages.class))
  static final class WithPages extends SiteReconciler {}

  static final class DeletedInOrder extends Pages implements Deleter<Primary<Site>> {}

  @Workflow(dependents = @Dependent(type = DeletedInOrder.class))
  static final class WithDeleter extends SiteReconciler {}

  @OnBothServers
  void aDeleterDeletesBeforeThePrimaryGoesUnlessThatOrphans(Server server) {
    use(server);
    start(new WithDeleter());
    reconciled("names: [kept]");
    assertThat(site().metadata().finalizers()).containsExactly(SDKS);
    all(Site.class).delete("s", orphaning());
    await(() -> all(Site.class).list().isEmpty());
    reconciled("names: [gone]");
    all(Site.class).edit("s", site -> Finalizers.add(site, "example.com/theirs").applyTo(site));

    all(Site.class).delete("s");

    await(() -> site().metadata().finalizers().equals(List.of("example.com/theirs")));
    assertThat(maps()).containsExactly("kept");
  }

  /** Adds the finalizer as the SDK does. */
  private void addSdkFinalizer(String name, String manager) {
    all(Site.class)
        .create(Samples.read(SiteArgs.class, "metadata: {name: " + name + "}\nspec: {}"));
    all(Site.class)
        .apply(
            Samples.read(
                SitePatch.class, "metadata: {name: %s, finalizers: [%s]}".formatted(name, SDKS)),
            manager);
  }

  @OnBothServers
  void theFinalizerOfKindsmith1IsReleasedButNotAnotherControllers(Server server) {
    use(server);
    addSdkFinalizer("foreign", "neighbour");
    addSdkFinalizer("s", MANAGER);
    addSdkFinalizer("deleted", MANAGER);
    all(Site.class).delete("deleted");

    start(new WithPages());

    await(
        () -> site().metadata().finalizers().isEmpty() && all(Site.class).get("deleted").isEmpty());
    reconciled("note: later");
    assertThat(all(Site.class).get("foreign").orElseThrow().metadata().finalizers())
        .containsExactly(SDKS);
  }

  @Workflow(dependents = @Dependent(type = Reader.class))
  static final class Cleaning extends SiteReconciler implements PrimaryCleaner<SitePrimary, Site> {
    final List<Boolean> sawItsRole = new CopyOnWriteArrayList<>();

    @Override
    public DeleteControl cleanup(Site site, Context<SitePrimary> context) {
      sawItsRole.add(Dependents.get(context, Reader.class).isPresent());
      return DeleteControl.defaultDelete();
    }
  }

  @OnBothServers
  void aCleanerKeepsItsFinalizerAndRunsBeforeTheObjectsGo(Server server) {
    use(server);
    Cleaning reconciler = new Cleaning();
    start(reconciler);
    reconciled("target: " + namespace);
    assertThat(site().metadata().finalizers()).containsExactly(SDKS, OURS);

    all(Site.class).delete("s");

    await(() -> all(Site.class).list().isEmpty());
    assertThat(reconciler.sawItsRole).first().isEqualTo(true);
    assertThat(all(ClusterRole.class).get(namespace)).isEmpty();
  }
}
