package dev.kindsmith.tests.cluster;

import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.ApplyConflictException;
import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchBody;
import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.apps.v1.StatefulSetArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.PodTemplate;
import dev.kindsmith.kubernetes.core.v1.PodTemplateArgs;
import dev.kindsmith.kubernetes.core.v1.PodTemplatePatch;
import dev.kindsmith.kubernetes.discovery.v1.EndpointSlice;
import dev.kindsmith.kubernetes.discovery.v1.EndpointSliceArgs;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.RandomObjects;
import dev.kindsmith.tests.samples.Samples;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Local applies, updates and upgrades, and the edges of predictions, judged by a server. */
class LocalApplyOnServerTest extends OnCluster {
  private static final String US = "us";

  /** The object and its owners, without what a server counts or dates. */
  private static Object state(K8sObject object) {
    Map<String, Object> state = Trees.copyObject(object.asMap());
    Trees.object(state.get("metadata"))
        .keySet()
        .removeAll(Set.of("resourceVersion", "generation", "managedFields"));
    state.put(
        "owners",
        Claim.readAll(object.asMap()).stream()
            .map(claim -> claim.at(""))
            .collect(Collectors.toSet()));
    return state;
  }

  @Test
  void randomAppliesAndUpdatesGiveTheServersObjectOrItsConflicts() {
    RandomObjects random = new RandomObjects(8);
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo live = gizmos.apply(random.gizmo(), US);
    int conflicts = 0;
    for (int i = 0; i < 60; i++) {
      // Two random intents nearly always conflict, so every other one only gives fields up.
      GizmoArgs intent = i % 2 == 0 ? random.gizmo() : Samples.gizmo("gizmo", "tags: [red]");
      String manager = "manager" + i % 3;
      Gizmo before = live;
      if (i % 5 == 4) {
        Gizmo edited = live.toBuilder().editSpec(s -> s.size(7).tags(List.of("red"))).build();
        live = gizmos.replace(edited);
        assertThat(state(ManagedFields.update(before, "fabric8-kubernetes-client", edited)))
            .isEqualTo(state(live));
        continue;
      }
      try {
        live = gizmos.apply(intent, manager);
        assertThat(state(ManagedFields.apply(before, manager, intent))).isEqualTo(state(live));
      } catch (StatusException.ApplyConflict refused) {
        conflicts++;
        assertThatThrownBy(() -> ManagedFields.apply(before, manager, intent))
            .isInstanceOfSatisfying(
                ApplyConflictException.class,
                local ->
                    assertThat(local.conflicts())
                        .hasSameSizeAs(refused.status().details().orElseThrow().causes()));
        live = gizmos.force().apply(intent, manager);
        assertThat(state(ManagedFields.forceApply(before, manager, intent))).isEqualTo(state(live));
      }
    }
    assertThat(conflicts).isBetween(5, 24);
  }

  @Test
  void afterAnUpgradeAnApplyRemovesWhatACreateWrote() {
    Resources<ConfigMap> configMaps = all(ConfigMap.class);
    ConfigMapArgs intent = Samples.configMap("settings");
    configMaps.create(intent.toBuilder().putData("old", "key").build());
    ConfigMap live = configMaps.apply(intent, "my-operator");
    assertThat(live.data()).containsKey("old");

    PatchBody upgrade = ManagedFields.upgrade(live, "fabric8-kubernetes-client", "my-operator");
    if (!upgrade.isEmpty()) {
      live = configMaps.patch("settings", upgrade);
    }

    assertThat(ManagedFields.upgrade(live, "fabric8-kubernetes-client", "my-operator").isEmpty())
        .isTrue();
    assertThatThrownBy(() -> configMaps.patch("settings", upgrade))
        .isInstanceOf(StatusException.Conflict.class);
    assertThat(ManagedFields.wouldChange(live, "my-operator", intent)).isTrue();
    assertThat(configMaps.apply(intent, "my-operator").data()).containsOnlyKeys("key");
  }

  @Test
  void anUpgradeBeforeTheFirstApplyMakesTheUpdaterAnApplier() {
    Resources<ConfigMap> configMaps = all(ConfigMap.class);
    ConfigMap created =
        configMaps.create(Samples.configMap("a").toBuilder().putData("old", "").build());

    configMaps.patch("a", ManagedFields.upgrade(created, "fabric8-kubernetes-client", US));

    ConfigMap live = configMaps.apply(Samples.configMap("a"), US);
    assertThat(live.data()).containsOnlyKeys("key");
    assertThat(live.metadata().managedFields()).hasSize(1);
  }

  /** Applies one intent and then the other. Each prediction must be what the server then does. */
  private <T extends K8sObject> T predicts(
      Class<T> kind, ArgsOf<T> first, ArgsOf<T> second, boolean changes) {
    T live = all(kind).apply(first, US);
    assertThat(ManagedFields.wouldChange(live, US, first)).as("%s", live).isFalse();
    T after = all(kind).apply(second, US);

    assertThat(!state(after).equals(state(live))).as("%s%n%s", live, after).isEqualTo(changes);
    assertThat(ManagedFields.wouldChange(live, US, second)).as("%s", live).isEqualTo(changes);
    assertThat(ManagedFields.wouldChange(after, US, second)).as("%s", after).isFalse();
    return after;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          dnsConfig: {options: [{name: o}]}            |dnsConfig: {options: [{name: o, value: ''}]}  |true
          dnsConfig: {options: [{name: o, value: ''}]} |dnsConfig: {options: [{name: o}]}             |true
          tolerations: [{key: k}]                      |tolerations: [{key: k, value: ''}]            |false
          imagePullSecrets: [{name: ''}]               |imagePullSecrets: [{name: ''}, {name: s}]     |true
          imagePullSecrets: [{name: s}]                |imagePullSecrets: [{name: ''}]                |true
          overhead: {memory: 1.3333Gi}                 |overhead: {memory: 1431619973940m}            |false
          overhead: {cpu: 100u}                        |overhead: {cpu: 1m}                           |false
          overhead: {cpu: 1m}                          |overhead: {cpu: 1001u}                        |true
          volumes: [{name: v, emptyDir: {sizeLimit: 1m}}] |volumes: [{name: v, emptyDir: {sizeLimit: 100u}}] |true
          hostPID: true                                |hostPID: false                                |true
          securityContext: {fsGroup: 1}                |securityContext: {fsGroup: 1, runAsUser: 0}   |true
          """)
  void zeroValuesEmptyKeysAndRoundedQuantitiesArePredictedAndExtracted(
      String one, String other, boolean changes) {
    String yaml = "metadata: {name: t}\ntemplate: {spec: {containers: [{name: c, image: i}], %s}}";
    PodTemplate live =
        predicts(
            PodTemplate.class,
            read(PodTemplateArgs.class, yaml.formatted(one)),
            read(PodTemplateArgs.class, yaml.formatted(other)),
            changes);

    PodTemplatePatch extract = ManagedFields.extract(live, US, PodTemplatePatch.class);
    assertThat(state(all(PodTemplate.class).apply(extract, US))).isEqualTo(state(live));
    assertThat(ManagedFields.wouldChange(live, US, extract)).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          extra: {a: {b: 1}} |extra: {a: []}
          extra: {a: []}     |extra: {a: {}}
          extra: {a: 1}      |extra: {a: {b: 1}}
          memory: 2          |memory: 2000m
          """)
  void aCustomResourceChangesWithTheSortOrTheSpellingOfAValue(String one, String other) {
    predicts(Gizmo.class, Samples.gizmo("g", one), Samples.gizmo("g", other), true);
  }

  @Test
  void anEmptyStringThatAServerKeepsInsideAnAtomicListIsAChange() {
    String slice = "metadata: {name: s}\naddressType: IPv4\nendpoints: [{addresses: [10.0.0.1]%s}]";
    predicts(
        EndpointSlice.class,
        read(EndpointSliceArgs.class, slice.formatted("")),
        read(EndpointSliceArgs.class, slice.formatted(", zone: ''")),
        true);
    String set =
        """
        metadata: {name: s}
        spec:
          replicas: 0
          selector: {matchLabels: {a: b}}
          template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}
          volumeClaimTemplates:
          - {metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}%s}}
        """;
    StatefulSetArgs classless =
        read(StatefulSetArgs.class, set.formatted(", storageClassName: ''"));
    StatefulSet live =
        all(StatefulSet.class).apply(read(StatefulSetArgs.class, set.formatted("")), US);

    assertThat(ManagedFields.wouldChange(live, US, classless)).isTrue();
    assertThatThrownBy(() -> all(StatefulSet.class).apply(classless, US))
        .isInstanceOf(StatusException.Invalid.class);
  }
}
