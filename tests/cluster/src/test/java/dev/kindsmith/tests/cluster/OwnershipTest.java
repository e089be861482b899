package dev.kindsmith.tests.cluster;

import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchOf;
import dev.kindsmith.Patches;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.apps.v1.DeploymentPatch;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.apps.v1.StatefulSetArgs;
import dev.kindsmith.kubernetes.batch.v1.Job;
import dev.kindsmith.kubernetes.batch.v1.JobArgs;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.kubernetes.core.v1.NamespaceArgs;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.kubernetes.core.v1.SecretPatch;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.kubernetes.core.v1.ServiceArgs;
import dev.kindsmith.kubernetes.networking.v1.NetworkPolicy;
import dev.kindsmith.kubernetes.networking.v1.NetworkPolicyArgs;
import dev.kindsmith.kubernetes.rbac.v1.RoleBinding;
import dev.kindsmith.kubernetes.rbac.v1.RoleBindingArgs;
import dev.kindsmith.meta.v1.ManagedFieldsEntry;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.GizmoPatch;
import dev.kindsmith.tests.samples.OldGizmo;
import dev.kindsmith.tests.samples.OldGizmoArgs;
import dev.kindsmith.tests.samples.OldGizmoPatch;
import dev.kindsmith.tests.samples.RandomObjects;
import dev.kindsmith.tests.samples.Samples;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Extracts and predictions, each checked against what the server then does. */
class OwnershipTest extends OnCluster {
  private static final String US = "us";
  private static final String THEM = "them";

  /** The object and its owners, apart from what controllers write. */
  private static Map<String, Object> state(K8sObject object) {
    Map<String, Object> state = new HashMap<>(object.asMap());
    state.remove("status");
    state.put("metadata", List.of(object.metadata().labels(), object.metadata().finalizers()));
    for (ManagedFieldsEntry entry : object.metadata().managedFields()) {
      if (entry.operation().orElseThrow().equals("Apply")) {
        state.put(entry.manager().orElseThrow() + entry.subresource().orElse(""), entry.fieldsV1());
      }
    }
    return state;
  }

  /**
   * Applies by force until nothing changes, checking each prediction. It can take two changes: the
   * apply that empties a list or a map removes it, and the next one puts it back, empty.
   */
  private <T extends K8sObject> T apply(
      Resources<T> all, T live, ArgsOf<T> intent, String manager) {
    for (int round = 0; round < 3; round++) {
      T result = all.force().apply(intent, manager);
      boolean changed = !state(result).equals(state(live));
      assertThat(ManagedFields.wouldChange(live, manager, intent))
          .as("%s%non %s%ngave %s", intent, live, result)
          .isEqualTo(changed);
      if (!changed) {
        return result;
      }
      live = result;
    }
    throw new AssertionError("The server never settled on " + intent);
  }

  private <T extends K8sObject, P extends PatchOf<T>> void checkExtracts(
      Resources<T> all, T live, Class<P> patchType) {
    for (String manager : List.of(US, THEM)) {
      P extract = ManagedFields.extract(live, manager, patchType);
      assertThat(state(all.dryRun().apply(extract, manager)))
          .as("%s", extract)
          .isEqualTo(state(live));
      assertThat(ManagedFields.wouldChange(live, manager, extract))
          .as("%s on %s", extract, live)
          .isFalse();
    }
  }

  /** Without the two scalars whose zero values a server drops, and an extract cannot restore. */
  private static DeploymentArgs restorable(DeploymentArgs args) {
    return args.toBuilder()
        .editSpec(
            s ->
                s.minReadySeconds((Integer) null)
                    .editTemplate(t -> t.editSpec(p -> p.hostPID((Boolean) null))))
        .build();
  }

  @Test
  void predictionsAndExtractsHoldForRandomDeployments() {
    RandomObjects random = new RandomObjects(6);
    Resources<Deployment> deployments = all(Deployment.class);
    String theirs =
        """
        metadata: {name: web, labels: {theirs: x}, finalizers: [example.com/theirs]}
        spec: {template: {spec: {containers: [{name: side, image: i}, %s]}}}
        """;
    String rival = "{name: a, image: one, resources: {requests: {cpu: 1m}}}";
    Deployment live = deployments.apply(random.deployment(false), US);
    for (int i = 0; i < 25; i++) {
      DeploymentArgs intent = random.deployment(false);
      apply(deployments, live, intent, US);
      live = deployments.force().apply(read(DeploymentPatch.class, theirs.formatted(rival)), THEM);
      live = apply(deployments, live, restorable(intent), US);
      checkExtracts(deployments, live, DeploymentPatch.class);
      live = deployments.apply(read(DeploymentPatch.class, theirs.formatted("")), THEM);
    }
  }

  @Test
  void predictionsAndExtractsHoldForRandomCustomResources() {
    RandomObjects random = new RandomObjects(7);
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo live = gizmos.apply(random.gizmo(), US);
    for (int i = 0; i < 20; i++) {
      GizmoArgs ours = random.gizmo();
      GizmoArgs theirs = random.gizmo();
      // Twice, because a server deletes a map that one manager empties and the other owns, empty.
      for (int round = 0; round < 2; round++) {
        live = apply(gizmos, apply(gizmos, live, theirs, THEM), ours, US);
      }
      checkExtracts(gizmos, live, GizmoPatch.class);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          size: 1                          |size: 2
          size: 1, enabled: false          |size: 1
          size: 1                          |size: 1, enabled: false
          note: null                       |note: ''
          size: 1                          |size: 1, tags: []
          tags: [a, b]                     |tags: [b, a]
          parts: [{name: a}, {name: b}]    |parts: [{name: b}, {name: a}]
          parts: [{name: a}, {name: b}]    |parts: [{name: a}]
          parts: [{name: a}]               |parts: [{name: a, count: 1}]
          spares: [{name: a}]              |spares: [{name: a, count: 1}]
          spares: [{name: a, count: 2}]    |spares: [{name: a}]
          spares: [{name: a, colour: ''}]  |spares: [{name: a}]
          selector: {a: b, c: ''}          |selector: {a: b}
          selector: {a: b}                 |selector: {}
          extra: [{a: null}]               |extra: [{}]
          extra: {a: 1}                    |extra: {}
          """)
  void eachSmallEditIsPredicted(String one, String other) {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo live = gizmos.apply(Samples.gizmo("g", one), US);

    live = apply(gizmos, live, Samples.gizmo("g", other), US);
    apply(gizmos, live, Samples.gizmo("g", one), US);
  }

  @Test
  void anExtractHasOnlyTheManagersFieldsAndTheObjectsName() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    GizmoArgs ours = Samples.gizmo("g", "size: 1, tags: [a], parts: [{name: p, colour: red}]");
    gizmos.apply(ours, US);
    Gizmo live =
        gizmos.apply(
            Samples.gizmo("g", "enabled: true, tags: [b], parts: [{name: p, count: 5}]"), THEM);

    assertThat(ManagedFields.extract(live, US, GizmoPatch.class))
        .isEqualTo(ours.toPatch().toBuilder().editMetadata(m -> m.namespace(namespace)).build());
    assertThat(ManagedFields.extract(live, "nobody", GizmoPatch.class).spec().isUnchanged())
        .isTrue();
    assertThatThrownBy(() -> ManagedFields.wouldChange(live, US, Samples.gizmo("other", "")))
        .hasMessage("The intent has the name other, but the object has g.");
  }

  @Test
  void theStatusHasOwnersOfItsOwn() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    gizmos.apply(Samples.gizmo("g", "size: 1"), US);
    GizmoPatch report = read(GizmoPatch.class, "metadata: {name: g}\nstatus: {phase: Up}");
    gizmos.applyStatus(
        read(GizmoPatch.class, "metadata: {name: g}\nstatus: {observedGeneration: 1}"), THEM);
    Gizmo live = gizmos.applyStatus(report, US);

    GizmoPatch extract = ManagedFields.extractStatus(live, US, GizmoPatch.class);
    assertThat(extract.status()).isEqualTo(report.status());
    assertThat(extract.spec().isUnchanged()).isTrue();
    assertThat(gizmos.applyStatus(extract, US)).isEqualTo(live);
    assertThat(ManagedFields.extract(live, US, GizmoPatch.class).status().isUnchanged()).isTrue();
    assertThat(ManagedFields.wouldChangeStatus(live, US, report)).isFalse();
    assertThat(ManagedFields.wouldChangeStatus(live, THEM, report)).isTrue();
    assertThat(ManagedFields.wouldChange(live, US, live.toPatch())).isFalse();
    assertThat(gizmos.apply(live.toPatch(), US)).isEqualTo(live);
  }

  @Test
  void stringDataIsComparedWithTheDataThatItBecame() {
    Resources<Secret> secrets = all(Secret.class);
    SecretArgs intent =
        read(SecretArgs.class, "metadata: {name: s}\nstringData: {key: sésame, empty: ''}");
    secrets.apply(read(SecretArgs.class, "metadata: {name: s}\ndata: {theirs: /w==}"), THEM);
    Secret live = secrets.apply(intent, US);

    assertThat(ManagedFields.wouldChange(live, US, intent)).isFalse();
    checkExtracts(secrets, live, SecretPatch.class);
    live =
        secrets.patch(
            "s", Patches.merge(SecretPatch.builder().putStringData("key", "other").build()));
    assertThat(ManagedFields.wouldChange(live, US, intent)).isTrue();
    apply(secrets, live, intent, US);
    live = secrets.patch("s", Patches.merge(SecretPatch.builder().removeData("key").build()));
    assertThat(ManagedFields.wouldChange(live, US, intent)).isTrue();
  }

  private <T extends K8sObject> void settles(
      Class<T> kind, Class<? extends ArgsOf<T>> args, String yaml) {
    ArgsOf<T> intent = read(args, "metadata: {name: " + namespace + "}\n" + yaml);
    T live = all(kind).dryRun().apply(intent, US);
    assertThat(ManagedFields.wouldChange(live, US, intent)).as("%s", live).isFalse();
  }

  @Test
  void defaultsInsideAtomicValuesAreNoChange() {
    settles(
        Service.class,
        ServiceArgs.class,
        "spec: {ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}]}");
    settles(
        NetworkPolicy.class,
        NetworkPolicyArgs.class,
        "spec: {podSelector: {}, ingress: [{ports: [{port: 80}]}]}");
    settles(Namespace.class, NamespaceArgs.class, "");
    settles(
        RoleBinding.class,
        RoleBindingArgs.class,
        "roleRef: {apiGroup: '', kind: Role, name: r}\nsubjects: [{kind: User, name: u}, {kind: ServiceAccount, name: s}]");
    settles(
        StatefulSet.class,
        StatefulSetArgs.class,
        """
        spec:
          selector: {matchLabels: {a: b}}
          template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}
          volumeClaimTemplates:
          - {metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}
        """);
    settles(
        Job.class,
        JobArgs.class,
        """
        spec:
          template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}
          podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: T, status: ''}]}]}
        """);
    settles(
        dev.kindsmith.kubernetes.discovery.v1.EndpointSlice.class,
        dev.kindsmith.kubernetes.discovery.v1.EndpointSliceArgs.class,
        "addressType: IPv4\nendpoints: [{addresses: [10.0.0.1]}]\nports: [{port: 80}]");
    settles(
        dev.kindsmith.kubernetes.resource.v1.ResourceClaim.class,
        dev.kindsmith.kubernetes.resource.v1.ResourceClaimArgs.class,
        """
        spec: {devices: {requests: [{name: a, exactly: {deviceClassName: d}},
          {name: b, firstAvailable: [{name: c, deviceClassName: d}]}]}}
        """);
    settles(
        dev.kindsmith.kubernetes.admissionregistration.v1.ValidatingAdmissionPolicy.class,
        dev.kindsmith.kubernetes.admissionregistration.v1.ValidatingAdmissionPolicyArgs.class,
        """
        spec:
          validations: [{expression: 'true'}]
          matchConstraints: {resourceRules: [{apiGroups: [a], apiVersions: [v1], resources: [b], operations: [CREATE]}]}
        """);
  }

  @Test
  void aMapThatOnlyTheServerKnowsToBeAtomicIsTakenWhole() {
    String yaml = "metadata: {name: g}\nspec: {selector: {%s}}";
    OldGizmoArgs intent = read(OldGizmoArgs.class, yaml.formatted("a: b"));
    OldGizmo live = all(OldGizmo.class).apply(intent, US);

    assertThat(ManagedFields.extract(live, US, OldGizmoPatch.class).spec())
        .isEqualTo(intent.toPatch().spec());
    live = apply(all(OldGizmo.class), live, intent, US);
    apply(all(OldGizmo.class), live, read(OldGizmoArgs.class, yaml.formatted("")), US);
  }

  @Test
  void anEmptySelectorIsNotTheSameAsNone() {
    String yaml =
        "metadata: {name: p}\nspec: {podSelector: {}, ingress: [{from: [{podSelector: {}%s}]}]}";
    NetworkPolicyArgs local = read(NetworkPolicyArgs.class, yaml.formatted(""));
    NetworkPolicyArgs everywhere =
        read(NetworkPolicyArgs.class, yaml.formatted(", namespaceSelector: {}"));
    Resources<NetworkPolicy> policies = all(NetworkPolicy.class);

    assertThat(ManagedFields.wouldChange(policies.apply(local, US), US, everywhere)).isTrue();
    assertThat(ManagedFields.wouldChange(policies.apply(everywhere, US), US, local)).isTrue();
  }
}
