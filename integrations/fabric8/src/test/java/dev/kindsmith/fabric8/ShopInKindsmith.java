package dev.kindsmith.fabric8;

import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.autoscaling.v2.HorizontalPodAutoscalerArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.ServiceArgs;
import dev.kindsmith.kubernetes.networking.v1.IngressArgs;
import java.util.List;

/** The objects of a small web application. {@link ShopInFabric8} has the same. */
final class ShopInKindsmith {
  private ShopInKindsmith() {}

  static List<Object> objects() {
    return List.of(
        DeploymentArgs.builder()
            .editMetadata(m -> m.name("shop").putLabels("app", "shop"))
            .editSpec(
                s ->
                    s.replicas(2)
                        .editSelector(l -> l.putMatchLabels("app", "shop"))
                        .editTemplate(
                            t ->
                                t.editMetadata(m -> m.putLabels("app", "shop"))
                                    .editSpec(
                                        p ->
                                            p.putContainers(
                                                    "app",
                                                    c ->
                                                        c.image("shop:2")
                                                            .addAllArgs("--port", "8080")
                                                            .putEnv("LOG", e -> e.value("warn"))
                                                            .putEnv(
                                                                "TOKEN",
                                                                e ->
                                                                    e.editValueFrom(
                                                                        f ->
                                                                            f.editSecretKeyRef(
                                                                                r ->
                                                                                    r.name("shop")
                                                                                        .key(
                                                                                            "token"))))
                                                            .putPorts(8080, o -> o.name("http"))
                                                            .editResources(
                                                                r ->
                                                                    r.putRequests("cpu", "100m")
                                                                        .putLimits("memory", "1Gi"))
                                                            .editReadinessProbe(
                                                                r ->
                                                                    r.editHttpGet(
                                                                        h ->
                                                                            h.path("/ready")
                                                                                .port("http")))
                                                            .putVolumeMounts(
                                                                "/etc/shop",
                                                                v -> v.name("settings")))
                                                .putVolumes(
                                                    "settings",
                                                    v -> v.editConfigMap(c -> c.name("shop"))))))
            .build(),
        ServiceArgs.builder()
            .editMetadata(m -> m.name("shop"))
            .editSpec(
                s ->
                    s.putSelector("app", "shop")
                        .putPorts(80, p -> p.name("http").targetPort("http")))
            .build(),
        IngressArgs.builder()
            .editMetadata(m -> m.name("shop"))
            .editSpec(
                s ->
                    s.addNewTls(t -> t.addHosts("shop.example.com").secretName("tls"))
                        .addNewRules(
                            r ->
                                r.host("shop.example.com")
                                    .editHttp(
                                        h ->
                                            h.addNewPaths(
                                                p ->
                                                    p.path("/")
                                                        .pathType("Prefix")
                                                        .editBackend(
                                                            b ->
                                                                b.editService(
                                                                    v ->
                                                                        v.name("shop")
                                                                            .editPort(
                                                                                o ->
                                                                                    o.number(
                                                                                        80))))))))
            .build(),
        ConfigMapArgs.builder().editMetadata(m -> m.name("shop")).putData("mode", "fast").build(),
        HorizontalPodAutoscalerArgs.builder()
            .editMetadata(m -> m.name("shop"))
            .editSpec(
                s ->
                    s.editScaleTargetRef(
                            r -> r.apiVersion("apps/v1").kind("Deployment").name("shop"))
                        .minReplicas(2)
                        .maxReplicas(9)
                        .addNewMetrics(
                            m ->
                                m.type("Resource")
                                    .editResource(
                                        r ->
                                            r.name("cpu")
                                                .editTarget(
                                                    t ->
                                                        t.type("Utilization")
                                                            .averageUtilization(70)))))
            .build());
  }
}
