package dev.kindsmith.tests.minors;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Manifests;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.batch.v1.CronJobArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.rbac.v1.RoleRefArgs;
import java.util.List;

/**
 * Compiled against 1.34, and loaded beside other minors. Only the JDK's types cross that border.
 */
public final class Library {
  private Library() {}

  public static String deployment() {
    return K8sJson.writeString(
        DeploymentArgs.builder()
            .editMetadata(metadata -> metadata.name("shop"))
            .editSpec(
                spec ->
                    spec.editSelector(selector -> selector.putMatchLabels("app", "shop"))
                        .editTemplate(
                            template ->
                                template
                                    .editMetadata(metadata -> metadata.putLabels("app", "shop"))
                                    .editSpec(
                                        pod ->
                                            pod.addContainers(
                                                ContainerArgs.builder()
                                                    .name("app")
                                                    .image("shop:2")
                                                    .build()))))
            .build());
  }

  /** 1.36 requires a CronJob's spec, and no longer a role's group. */
  public static List<Object> changedRequiredness() {
    CronJobArgs job = CronJobArgs.builder().editMetadata(metadata -> metadata.name("a")).build();
    return List.of(
        job.spec().isPresent(),
        Validation.check(job).violations().stream().map(violation -> violation.path()).toList(),
        RoleRefArgs.builder().apiGroup("g").kind("Role").name("a").build().apiGroup());
  }

  /** The object after a strict read into its own class. */
  public static String roundTrip(String json) {
    GenericResource given = K8sJson.read(json, GenericResource.class);
    return Kinds.ALL.find(given.apiVersion(), given.kind()).isEmpty()
        ? "null"
        : K8sJson.writeString(Manifests.reader(Kinds.ALL).parse(json).get(0));
  }

  /** Each kind's apiVersion and kind, and whether its class is deprecated. */
  public static List<String> kinds() {
    return Kinds.ALL.classes().stream()
        .map(type -> ResourceType.of(type) + " " + type.isAnnotationPresent(Deprecated.class))
        .toList();
  }
}
