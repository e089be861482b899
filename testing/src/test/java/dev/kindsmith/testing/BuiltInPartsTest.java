package dev.kindsmith.testing;

import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Defaults;
import dev.kindsmith.K8sJson;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.Validation;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.batch.v1.Job;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpecArgs;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.rbac.v1.RoleBinding;
import dev.kindsmith.kubernetes.rbac.v1.RoleBindingArgs;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * What the rules of built-in kinds give a caller. {@link BuiltInRulesTest} holds them to a server.
 */
class BuiltInPartsTest {
  private static final String JOB =
      "metadata: {name: j}\nspec: {%s template: {spec: {restartPolicy: Never, containers: [{name: c, image: %s}]}}}";

  @Test
  void aPartIsCheckedAlone() {
    PodTemplateSpecArgs template =
        PodTemplateSpecArgs.builder()
            .editSpec(
                pod ->
                    pod.putContainers(
                        "app",
                        c ->
                            c.image("shop:1")
                                .addNewVolumeMounts(m -> m.name("data").mountPath("/data"))))
            .build();

    Validation result = Validation.check(template);

    assertThat(result)
        .hasToString("spec.containers[0].volumeMounts[0].name: must name one of the pod's volumes");
  }

  @Test
  void aPartGetsItsDefaults() {
    ContainerArgs container =
        Defaults.apply(ContainerArgs.builder().name("app").image("shop").build());

    assertThat(container.imagePullPolicy()).contains("Always");
    assertThat(Defaults.apply(container)).isEqualTo(container);
  }

  @Test
  void twoIntentsAreComparedAsIfTheFirstHadBeenStored() {
    Job before = read(Job.class, JOB.formatted("", "a"));

    assertThat(
            Validation.checkUpdate(
                    before, read(Job.class, JOB.formatted("parallelism: 2, completions: 1,", "a")))
                .isValid())
        .isTrue();
    assertThat(
            Validation.checkUpdate(
                before.toArgs(), read(Job.class, JOB.formatted("", "b")).toArgs()))
        .hasToString("spec.template: is immutable");
  }

  @Test
  void aFieldThatAServerFillsInIsNotRequired() {
    RoleBindingArgs binding =
        read(RoleBinding.class, "metadata: {name: b}\nroleRef: {kind: Role, name: r}").toArgs();
    Job job =
        read(
            Job.class,
            JOB.formatted(
                "podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]},",
                "a"));

    assertThat(binding.roleRef().apiGroup()).isEqualTo("rbac.authorization.k8s.io");
    assertThat(K8sJson.writeString(binding)).doesNotContain("apiGroup");
    assertThat(Validation.check(binding).isValid()).isTrue();
    assertThat(Validation.check(job.toArgs()).isValid()).isTrue();
  }

  @Test
  void anEmptyEnumReadsAsUnset() {
    Container container =
        Container.fromMap(
            Map.of("name", "c", "image", "i", "imagePullPolicy", "", "workingDir", ""));

    assertThat(container.imagePullPolicy()).isEmpty();
    assertThat(container.workingDir()).contains("");
    assertThat(Validation.check(container).isValid()).isTrue();
  }

  @Test
  void anIntentThatADefaultReplacesIsNoChange() {
    Deployment intent =
        read(
            Deployment.class,
            "metadata: {name: d}\nspec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i, imagePullPolicy: ''}]}}}");
    Deployment live = ManagedFields.apply(null, "me", intent.toArgs());

    assertThat(live.spec().orElseThrow().replicas()).contains(1);
    assertThat(ManagedFields.wouldChange(live, "me", intent.toArgs())).isFalse();
  }

  @Test
  void aViolationNeverShowsASecret() {
    Secret secret =
        read(
            Secret.class,
            "type: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: hunter2}");

    assertThat(Validation.check(secret))
        .hasToString("data[\".dockerconfigjson\"]: must be a JSON object");
  }
}
