package dev.kindsmith.josdk;

import static dev.kindsmith.josdk.SiteReconciler.map;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Bytes;
import dev.kindsmith.K8sJson;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.apps.v1.StatefulSetArgs;
import dev.kindsmith.kubernetes.batch.v1.Job;
import dev.kindsmith.kubernetes.batch.v1.JobArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.tests.samples.Samples;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDKubernetesDependentResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What a dependent's writes do to the content of an object. */
class OwnedWritesTest extends SiteTests {
  static final class Users extends OwnedResource<Secret, Site> {
    @Override
    protected SecretArgs desired(Site site, Context<?> context) {
      SecretArgs.Builder secret = SecretArgs.builder().editMetadata(m -> m.name("users"));
      site.spec().names().forEach(name -> secret.putStringData(name, "pässword"));
      return secret.build();
    }
  }

  @Workflow(dependents = @Dependent(type = Users.class))
  static final class WithUsers extends SiteReconciler {}

  private Secret users() {
    return all(Secret.class).get("users").orElseThrow();
  }

  private static SecretArgs secret(String yaml) {
    return Samples.read(SecretArgs.class, "metadata: {name: users}\n" + yaml);
  }

  @OnBothServers
  void aKeyThatLeavesStringDataLeavesTheSecretAndAUsersKeyStays(Server server) {
    use(server);
    start(new WithUsers());
    reconciled("names: [a, b]");
    all(Secret.class).apply(secret("stringData: {theirs: x}"), "user");

    reconciled("names: [a]");
    assertThat(users().data()).containsOnlyKeys("a", "theirs");
    assertThat(users().data().get("a").toUtf8()).isEqualTo("pässword");
    reconciled("names: []");
    assertThat(users().data()).containsOnlyKeys("theirs");
    reconciled("names: [], note: again");
    reconciled("names: [c]");
    assertThat(users().data()).containsOnlyKeys("c", "theirs");
    assertThat(requested.writes()).filteredOn(write -> write.contains("/secrets")).hasSize(4);
  }

  @OnBothServers
  void aSecretOfKindsmith1IsTakenUpAndLosesOnlyItsRevokedKeys(Server server) {
    use(server);
    Site site = put("names: [a, b]");
    for (String keys : List.of("a: x, b: x, c: x, d: x", "a: x, b: x, c: x")) {
      all(Secret.class)
          .apply(Owners.withController(secret("stringData: {" + keys + "}"), site), MANAGER);
    }
    Secret before = all(Secret.class).apply(secret("stringData: {theirs: x}"), "user");
    start(new WithUsers());

    await(() -> saw().equals("ok"));
    assertThat(users().data()).containsOnlyKeys("a", "b", "theirs");
    reconciled("names: [a]");
    assertThat(users().data()).containsOnlyKeys("a", "theirs");
    assertThat(users().metadata().uid()).isEqualTo(before.metadata().uid());
  }

  static final class SdkUsers
      extends CRUDKubernetesDependentResource<io.fabric8.kubernetes.api.model.Secret, SitePrimary> {
    @Override
    protected io.fabric8.kubernetes.api.model.Secret desired(
        SitePrimary site, Context<SitePrimary> context) {
      String value = Bytes.ofUtf8("pässword").toBase64();
      return new SecretBuilder()
          .withNewMetadata()
          .withName("users")
          .withNamespace(site.getMetadata().getNamespace())
          .endMetadata()
          .withData(Map.of("a", value, "b", value, "unknown", value))
          .build();
    }
  }

  @Workflow(dependents = @Dependent(type = SdkUsers.class))
  static final class WithSdkUsers extends SiteReconciler {}

  @OnBothServers
  void aSecretOfTheSdksIsTakenUpWholeAndItsKeysCanThenBeRevoked(Server server) {
    use(server);
    start(new WithSdkUsers());
    reconciled("names: []");
    operator.stop();
    Secret before = users();
    put("names: [a, b]");
    start(new WithUsers());

    reconciled("names: [a, b]");
    assertThat(users().data()).isEqualTo(before.data());
    assertThat(users().metadata().ownerReferences())
        .singleElement()
        .matches(r -> r.controller().get());
    reconciled("names: [a]");
    assertThat(users().data()).containsOnlyKeys("a", "unknown");
  }

  static final class Password extends OwnedResource<Secret, Site> {
    @Override
    protected SecretArgs desired(Site site, Context<?> context) {
      return secret("immutable: true\nstringData: {p: '" + UUID.randomUUID() + "'}");
    }

    @Override
    protected boolean isCreatedOnce() {
      return true;
    }
  }

  @Workflow(dependents = @Dependent(type = Password.class))
  static final class WithPassword extends SiteReconciler {
    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      Secret secret = context.getSecondaryResource(Secret.class).orElseThrow();
      assertThat(Dependents.get(context, Password.class)).contains(secret);
      return secret.data().get("p").toUtf8();
    }
  }

  @OnBothServers
  void aUsersOwnPasswordIsUsedAsItIsAndItsDeletionIsNoticed(Server server) {
    use(server);
    Secret mine = all(Secret.class).create(secret("stringData: {p: mine}"));
    start(new WithPassword());

    assertThat(reconciled("")).isEqualTo("mine");
    assertThat(users()).isEqualTo(mine);
    all(Secret.class).delete("users");
    await(() -> !saw().equals("mine"));
    assertThat(reconciled("note: again")).isEqualTo(users().data().get("p").toUtf8());
    assertThat(Owners.isControlledBy(users(), site())).isTrue();
  }

  @OnBothServers
  void aPasswordOfKindsmith1GetsTheMarkAndKeepsItsValue(Server server) {
    use(server);
    all(Secret.class)
        .create(Owners.withController(secret("immutable: true\nstringData: {p: old}"), put("")));
    start(new WithPassword());

    assertThat(reconciled("")).isEqualTo("old");
    assertThat(users().metadata().labels()).containsKey("kindsmith.dev/dependent");
  }

  /** The note is the Annex's spec. */
  static class Wing extends OwnedResource<Annex, Site> {
    @Override
    protected AnnexArgs desired(Site site, Context<?> context) {
      return Samples.read(
          AnnexArgs.class, "metadata: {name: w}\nspec: " + site.spec().note().orElseThrow());
    }
  }

  @Workflow(dependents = @Dependent(type = Wing.class))
  static final class WithWing extends SiteReconciler {}

  private Annex annex() {
    return all(Annex.class).get("w").orElseThrow();
  }

  @OnBothServers
  void anOwnedCustomResourceCanBeEmptiedInEveryWay(Server server) {
    use(server);
    start(new WithWing());
    String full = "{rooms: {a: b}, doors: [{name: d}], note: old}";

    for (String next :
        List.of("{rooms: {}, doors: [], note: new}", "{note: new}", "{}", "{rooms: {}}")) {
      assertThat(reconciled("note: '" + full + "'")).isEqualTo("ok");
      assertThat(reconciled("note: '" + next + "'")).as(next).isEqualTo("ok");

      assertThat(annex().spec().rooms()).as(next).isEmpty();
      assertThat(annex().spec().doors()).as(next).isEmpty();
      assertThat(annex().spec().note().isPresent()).as(next).isEqualTo(next.contains("new"));
      assertThat(annex().metadata().managedFields())
          .map(entry -> entry.manager().get())
          .containsExactly(MANAGER);
      Annex settled = annex();
      int writes = requested.writes().size();
      reconciled("target: again, note: '" + next + "'");
      assertThat(requested.writes().stream().skip(writes))
          .as(next)
          .noneMatch(write -> write.contains("annexen"));
      assertThat(annex()).isEqualTo(settled);
    }
  }

  static final class RebuiltWing extends Wing {
    @Override
    protected boolean isRecreatedWhenImmutable() {
      return true;
    }
  }

  @Workflow(dependents = @Dependent(type = RebuiltWing.class))
  static final class WithRebuiltWing extends SiteReconciler {}

  @OnBothServers
  void onlyAnImmutableChangeRecreatesAndOnlyIfAsked(Server server) {
    use(server);
    start(new WithWing());
    reconciled("note: '{ground: sand}'");
    Optional<String> first = annex().metadata().uid();
    assertThat(reconciled("note: '{ground: rock}'")).contains("immutable");
    operator.stop();
    put("note: '{ground: rock, floors: 9}'");
    start(new WithRebuiltWing());

    assertThat(reconciled("note: '{ground: rock, floors: 9}'")).contains("floors");
    assertThat(annex().metadata().uid())
        .as("after a change that is invalid anyway")
        .isEqualTo(first);
    assertThat(reconciled("note: '{ground: rock}'")).isEqualTo("ok");
    assertThat(annex().metadata().uid()).isNotEqualTo(first);
    assertThat(annex().spec().ground()).contains("rock");
    reconciled("note: '{ground: rock, floors: 2}'");
    assertThat(reconciled("note: '{ground: rock, floors: 1}'")).contains("cannot be pulled down");
  }

  static final class Migration extends OwnedResource<Job, Site> {
    @Override
    protected JobArgs desired(Site site, Context<?> context) {
      return Samples.read(
          JobArgs.class,
          """
          metadata: {name: j}
          spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: %s}]}}}
          """
              .formatted(site.spec().note().orElseThrow()));
    }

    @Override
    protected boolean isRecreatedWhenImmutable() {
      return true;
    }
  }

  @Workflow(dependents = @Dependent(type = Migration.class))
  static final class WithMigration extends SiteReconciler {}

  @OnBothServers
  void aJobGetsItsNewTemplate(Server server) {
    use(server);
    start(new WithMigration());
    reconciled("note: one");

    assertThat(reconciled("note: two")).isEqualTo("ok");
    assertThat(K8sJson.writeString(all(Job.class).get("j").orElseThrow()))
        .contains("\"image\":\"two\"");
  }

  static final class Stateful extends OwnedResource<StatefulSet, Site> {
    @Override
    protected StatefulSetArgs desired(Site site, Context<?> context) {
      return Samples.read(
          StatefulSetArgs.class,
          """
          metadata: {name: set}
          spec:
            replicas: 0
            serviceName: %s
            selector: {matchLabels: {a: b}}
            template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}
          """
              .formatted(site.spec().note().orElseThrow()));
    }

    @Override
    protected boolean isRecreatedWhenImmutable() {
      return true;
    }
  }

  @Workflow(dependents = @Dependent(type = Stateful.class))
  static final class WithStateful extends SiteReconciler {}

  @OnBothServers
  void aStatefulSetIsRecreatedThoughItsRefusalIsWordedOtherwise(Server server) {
    use(server);
    start(new WithStateful());
    reconciled("note: one");

    assertThat(reconciled("note: two")).isEqualTo("ok");
    assertThat(all(StatefulSet.class).get("set").orElseThrow().spec().orElseThrow().serviceName())
        .contains("two");
  }

  @OnBothServers
  void aStatusReportCausesNoWriteAndHidesNoLaterChange(Server server) {
    use(server);
    start(new WithStateful());
    reconciled("note: one");
    all(StatefulSet.class)
        .patchStatus("set", merge("{'status':{'replicas':0,'collisionCount':1}}"));
    reconciled("note: one, names: [again]");
    assertThat(requested.writes()).filteredOn(write -> write.contains("/statefulsets")).hasSize(1);

    all(StatefulSet.class).patch("set", merge("{'spec':{'replicas':3}}"));
    all(StatefulSet.class).patchStatus("set", merge("{'status':{'collisionCount':2}}"));

    await(
        () ->
            all(StatefulSet.class)
                    .get("set")
                    .orElseThrow()
                    .spec()
                    .orElseThrow()
                    .replicas()
                    .orElseThrow()
                == 0);
  }

  static final class Salted extends OwnedResource<ConfigMap, Site> {
    @Override
    protected ConfigMapArgs desired(Site site, Context<?> context) {
      return map("h").toBuilder().putData("hash", UUID.randomUUID().toString()).build();
    }
  }

  @Workflow(dependents = @Dependent(type = Salted.class))
  static final class WithSalt extends SiteReconciler {}

  @OnBothServers
  void itsOwnWriteCausesNoRunButAnothersDoes(Server server) {
    use(server);
    WithSalt reconciler = new WithSalt();
    start(reconciler);
    reconciled("");

    for (int runs = 2; runs <= 5; runs++) {
      int expected = runs;
      all(ConfigMap.class).patch("h", merge("{'data':{'theirs':'" + runs + "'}}"));
      await(() -> reconciler.runs.get() >= expected);
    }

    assertThat(reconciler.runs).hasValue(5);
    assertThat(requested.writes()).filteredOn(write -> write.endsWith("/configmaps/h")).hasSize(5);
  }
}
