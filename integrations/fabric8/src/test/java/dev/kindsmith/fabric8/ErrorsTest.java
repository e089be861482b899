package dev.kindsmith.fabric8;

import static dev.kindsmith.tests.samples.Samples.gizmo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.meta.v1.DeleteOptionsArgs;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.OldGizmo;
import dev.kindsmith.tests.samples.Samples;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ErrorsTest extends OnCluster {
  @Test
  void refusalsAreTypedAndCarryTheStatus() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo first = gizmos.create(gizmo("g", "size: 1"));
    gizmos.replace(first.toBuilder().editSpec(s -> s.size(2)).build());

    assertThatThrownBy(() -> gizmos.create(gizmo("g", "")))
        .isInstanceOf(StatusException.AlreadyExists.class);
    assertThatThrownBy(() -> gizmos.replace(first)).isInstanceOf(StatusException.Conflict.class);
    assertThatThrownBy(
            () ->
                gizmos.delete(
                    "g", Samples.read(DeleteOptionsArgs.class, "preconditions: {uid: other}")))
        .isInstanceOf(StatusException.Conflict.class);
    assertThatThrownBy(() -> gizmos.patch("absent", Patches.merge(first.toPatch())))
        .isInstanceOf(StatusException.NotFound.class)
        .hasMessageContainingAll("PATCH /apis/cluster.example.com/v1/", "\"absent\" not found");
    StatusException invalid =
        catchThrowableOfType(
            StatusException.Invalid.class, () -> gizmos.create(gizmo("h", "size: -1")));
    assertThat(invalid.getCode()).isEqualTo(422);
    assertThat(invalid.status().details().orElseThrow().causes().get(0).field())
        .contains("spec.size");
    assertThat(invalid).hasMessageContaining("Invalid value: -1");
  }

  @Test
  void theClientsOwnIdentityIsUsed() {
    Config config = config();
    config.setImpersonateUsername("nobody");
    try (KubernetesClient nobody = new KubernetesClientBuilder().withConfig(config).build()) {
      Resources<ConfigMap> maps = Resources.of(nobody, ConfigMap.class);

      assertThatThrownBy(maps::list).isInstanceOf(StatusException.Forbidden.class);
      assertThatThrownBy(() -> maps.informer().start())
          .isInstanceOf(StatusException.Forbidden.class);
      assertThatThrownBy(() -> maps.watch(ignoring()))
          .isInstanceOf(StatusException.Forbidden.class)
          .hasMessageContaining("cannot watch resource");
      assertThatThrownBy(() -> maps.awaitReady("c")).isInstanceOf(StatusException.Forbidden.class);
    }
  }

  @Test
  void aKindThatIsNotInstalledIsNotMistakenForAMissingObject() {
    assertThatThrownBy(() -> all(Unserved.class).get("x"))
        .isInstanceOf(StatusException.NotFound.class);
    assertThatThrownBy(() -> all(Unserved.class).delete("x"))
        .isInstanceOf(StatusException.NotFound.class);
    assertThatThrownBy(() -> all(Unserved.class).watch(ignoring()))
        .isInstanceOf(StatusException.NotFound.class);
  }

  @Test
  void aWatchWithABadSelectorHasTheServersMessage() {
    assertThatThrownBy(() -> all(ConfigMap.class).withFields("data.key=1").watch(ignoring()))
        .isInstanceOf(StatusException.class)
        .hasMessageContaining("data.key");
  }

  private static <T> Watcher<T> ignoring() {
    return new Watcher<>() {
      @Override
      public void eventReceived(Watcher.Action action, T object) {}

      @Override
      public void onClose(WatcherException cause) {}
    };
  }

  @Test
  void anApplyConflictNamesTheFieldsAndTheirManagers() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    gizmos.apply(gizmo("g", "size: 1, parts: [{name: p, count: 1}]"), "first");
    gizmos.apply(gizmo("g", "size: 1"), "the \"second\"");
    GizmoArgs intent = gizmo("g", "size: 2, parts: [{name: p, count: 2}]");

    Map<String, List<String>> owners = Map.of();
    try {
      gizmos.apply(intent, "my-operator");
    } catch (StatusException.ApplyConflict conflict) {
      owners = conflict.managersByField();
    }

    assertThat(owners)
        .isEqualTo(
            Map.of(
                ".spec.size", List.of("first", "the \"second\""),
                ".spec.parts[name=\"p\"].count", List.of("first")));
    assertThat(gizmos.force().apply(intent, "my-operator").spec().orElseThrow().size()).contains(2);
  }

  @Test
  void anErrorQuotesNoSensitiveValue() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Resources<Secret> secrets = all(Secret.class);
    secrets.create(
        Samples.read(SecretArgs.class, "metadata: {name: s}\nstringData: {key: hunter2}"));
    String merge = "application/merge-patch+json";
    String bad = "{\"immutable\":\"maybe\"}";
    assertThat(
            cluster
                .send("PATCH", "/api/v1/namespaces/" + namespace + "/secrets/s", merge, bad)
                .body())
        .as("the server's own error")
        .contains("aHVudGVyMg");

    hides(() -> secrets.patch("s", PatchBody.of(merge, bad)), "immutable");
    hides(() -> gizmos.create(gizmo("g", "password: 'hunter2 \"!'")), "spec.password");
    hides(() -> gizmos.apply(gizmo("g", "password: weak-hunter2"), "test"), "too weak");
    gizmos.create(gizmo("g", "size: 1"));
    String add = "[{\"op\":\"add\",\"path\":\"/spec/password\",\"value\":\"weak-hunter2\"}]";
    hides(() -> gizmos.patch("g", PatchBody.of("application/json-patch+json", add)), "too weak");
  }

  private static void hides(ThrowingCallable request, String stillSaid) {
    StatusException error = catchThrowableOfType(StatusException.class, request);
    assertThat(error + " " + error.status() + " " + error.getStatus())
        .contains(stillSaid)
        .doesNotContain("hunter2", "aHVudGVyMg");
  }

  @Test
  void anObjectThatDoesNotFitIsNamed() {
    all(Gizmo.class).create(gizmo("odd", "extra: text"));

    for (ThrowingCallable read :
        List.<ThrowingCallable>of(
            all(OldGizmo.class)::list, () -> all(OldGizmo.class).get("odd"))) {
      assertThatThrownBy(read)
          .isInstanceOf(UnreadableObjectException.class)
          .hasMessageContainingAll("Gizmo " + namespace + "/odd", "spec.extra");
    }
  }
}
