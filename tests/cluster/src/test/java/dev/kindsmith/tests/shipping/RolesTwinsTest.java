package dev.kindsmith.tests.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.PatchBody;
import dev.kindsmith.annotation.K8sAccess;
import dev.kindsmith.annotation.K8sOperator;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.kubernetes.core.v1.Node;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.kubernetes.core.v1.ServiceAccount;
import dev.kindsmith.kubernetes.rbac.v1.Role;
import dev.kindsmith.kubernetes.rbac.v1.RoleArgs;
import dev.kindsmith.kubernetes.rbac.v1.RoleBinding;
import dev.kindsmith.kubernetes.rbac.v1.RoleBindingArgs;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The fake gives an operator's account the answers that a real server gives it. */
@K8sOperator(
    name = "twin",
    image = "unused",
    ownNamespaceOnly = true,
    validates = Pod.class,
    access = {
      @K8sAccess(
          kind = ConfigMap.class,
          verbs = {"get", "patch"}),
      @K8sAccess(
          kind = ConfigMap.class,
          verbs = {"list", "update"},
          names = "named"),
      @K8sAccess(
          kind = ConfigMap.class,
          verbs = "update",
          subresource = "finalizers",
          names = "named"),
      @K8sAccess(
          kind = Secret.class,
          verbs = {"create", "patch"}),
      @K8sAccess(kind = ServiceAccount.class, verbs = "*"),
      @K8sAccess(kind = Role.class, verbs = "create"),
      @K8sAccess(kind = RoleBinding.class, verbs = "create"),
      @K8sAccess(kind = Namespace.class, verbs = "patch", subresource = "status"),
      @K8sAccess(kind = Node.class, verbs = "list")
    })
class RolesTwinsTest {
  private static final String HOME = "twin-system";

  private static <T> T read(Class<T> type, String yaml) {
    return Samples.read(type, yaml);
  }

  private static List<String> answers(Config administrator, Config account) {
    try (KubernetesClient admin = new KubernetesClientBuilder().withConfig(administrator).build();
        KubernetesClient client = new KubernetesClientBuilder().withConfig(account).build()) {
      Resources<ConfigMap> theirs = Resources.of(admin, ConfigMap.class).inNamespace(HOME);
      ConfigMap named = theirs.create(Samples.configMap("named"));
      ConfigMap other = theirs.create(Samples.configMap("other"));
      Resources.of(admin, Role.class).inNamespace(HOME).create(role("wide", "secrets"));
      Resources<ConfigMap> maps = Resources.of(client, ConfigMap.class);
      Resources<Secret> secrets = Resources.of(client, Secret.class);
      Resources<ServiceAccount> accounts = Resources.of(client, ServiceAccount.class);
      Resources<Namespace> namespaces = Resources.of(client, Namespace.class);
      Function<String, SecretArgs> secret =
          name -> read(SecretArgs.class, "metadata: {name: " + name + "}");
      PatchBody nothing = PatchBody.of("application/merge-patch+json", "{}");
      Cluster.await(
          "the roles",
          () ->
              answer(() -> maps.get("named")).equals("ok")
                  && answer(Resources.of(client, Node.class)::list).equals("ok"));
      return Stream.<Runnable>of(
              () -> maps.get("none"),
              () -> maps.inNamespace("default").get("none"),
              maps::list,
              maps.withFields("metadata.name=named")::list,
              () -> maps.withFields("metadata.name=named").informer().start().close(),
              () -> maps.replace(named),
              () -> maps.replace(other),
              () -> maps.apply(Samples.configMap("other"), "m"),
              () -> maps.apply(Samples.configMap("new"), "m"),
              () -> maps.delete("none"),
              () -> secrets.get("none"),
              () -> secrets.apply(secret.apply("a"), "m"),
              () -> secrets.apply(Owners.withOwner(secret.apply("a"), other), "m"),
              () -> secrets.create(Owners.withOwner(secret.apply("b"), other)),
              () -> secrets.create(Owners.withController(secret.apply("c"), other)),
              () -> secrets.create(Owners.withController(secret.apply("d"), named)),
              secrets::deleteAll,
              accounts.withLabels("none")::deleteAll,
              accounts.inAnyNamespace()::list,
              () -> namespaces.patchStatus(HOME, nothing),
              () -> namespaces.patch(HOME, nothing),
              () -> Resources.of(client, Role.class).create(role("narrow", "configmaps")),
              () -> Resources.of(client, Role.class).create(role("wider", "secrets")),
              () -> Resources.of(client, RoleBinding.class).create(binding("narrow")),
              () -> Resources.of(client, RoleBinding.class).create(binding("wide")),
              () -> Resources.of(client, RoleBinding.class).create(binding("none")))
          .map(RolesTwinsTest::answer)
          .toList();
    }
  }

  private static RoleArgs role(String name, String resource) {
    return read(
        RoleArgs.class,
        "metadata: {name: %s}\nrules: [{apiGroups: [''], resources: [%s], verbs: [get]}]"
            .formatted(name, resource));
  }

  private static RoleBindingArgs binding(String role) {
    return read(
        RoleBindingArgs.class,
        "metadata: {name: %s}\nroleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: %1$s}"
            .formatted(role));
  }

  private static String answer(Runnable request) {
    try {
      request.run();
      return "ok";
    } catch (KubernetesClientException refusal) {
      return Integer.toString(refusal.getCode());
    }
  }

  @Test
  void bothServersAllowAndRefuseTheSameRequests() throws IOException {
    Cluster real = Cluster.forWebhooks();
    // Only these two files are installed, since the server must not be given a webhook's Service.
    for (String file : List.of("namespace.yaml", "rbac.yaml")) {
      try (InputStream yaml =
          getClass().getResourceAsStream("/META-INF/kindsmith/operators/twin/" + file)) {
        real.kubectlWithInput(new String(yaml.readAllBytes(), UTF_8), "apply", "-f", "-").ok();
      }
    }
    Config account = Config.fromKubeconfig(real.kubeconfig().toFile());
    account.setOauthToken(real.kubectl("create", "token", "twin", "-n", HOME).ok().strip());
    account.setNamespace(HOME);
    List<String> expected = answers(Config.fromKubeconfig(real.kubeconfig().toFile()), account);

    try (FakeCluster fake = FakeCluster.start(Kinds.ALL)) {
      Config asTwin = Config.fromKubeconfig(fake.kubeconfigAs("twin").toFile());

      assertThat(answers(Config.fromKubeconfig(fake.kubeconfig().toFile()), asTwin))
          .isEqualTo(expected)
          .contains("ok", "403");
    }
  }
}
