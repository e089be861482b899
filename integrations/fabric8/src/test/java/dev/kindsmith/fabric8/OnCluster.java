package dev.kindsmith.fabric8;

import dev.kindsmith.FieldPath;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.Manifests;
import dev.kindsmith.Patches;
import dev.kindsmith.Readiness;
import dev.kindsmith.ResourceType;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.PodPatch;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.NeedsCluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeEach;

/** The base of tests on the real server. Each test has a namespace of its own. */
@NeedsCluster
public abstract class OnCluster {
  /** Random objects draw hundreds of warnings from the server. */
  private static final Logger ADAPTER_LOG = Logger.getLogger("dev.kindsmith.fabric8");

  private static KubernetesClient sharedClient;

  protected Cluster cluster;
  protected KubernetesClient client;
  protected String namespace;

  @BeforeEach
  final void connect() throws IOException {
    cluster = Cluster.get();
    if (sharedClient == null) {
      ADAPTER_LOG.setLevel(Level.OFF);
      install(Gizmo.class);
      sharedClient = new KubernetesClientBuilder().withConfig(config()).build();
    }
    client = sharedClient;
    namespace = cluster.newNamespace();
  }

  protected final Config config() {
    return Config.fromKubeconfig(cluster.kubeconfig().toFile());
  }

  /** Installs a kind's CRD without its conversion, since the shared cluster calls no webhook. */
  public static void install(Class<? extends K8sObject> kind) throws IOException {
    Cluster.get()
        .install(
            K8sJson.writeString(
                K8sObjects.with(crdOf(kind), FieldPath.parse("spec.conversion"), null)));
  }

  /** The CRD that was generated for a kind. */
  public static GenericResource crdOf(Class<? extends K8sObject> kind) throws IOException {
    ResourceType<?> type = ResourceType.of(kind);
    String file = "/META-INF/kindsmith/crds/" + type.plural() + "." + type.group() + ".yaml";
    try (InputStream crd = kind.getResourceAsStream(file)) {
      return GenericResource.of(
          Manifests.reader().parse(new String(crd.readAllBytes(), StandardCharsets.UTF_8)).get(0));
    }
  }

  protected final <T extends K8sObject> Resources<T> all(Class<T> type) {
    return Resources.of(client, type).inNamespace(namespace);
  }

  /** Does a node's work for the pods that are not ready, and returns how many there were. */
  protected final int startPods(int atMost) {
    return startPods(all(Pod.class), atMost);
  }

  public static int startPods(Resources<Pod> pods, int atMost) {
    PodPatch running =
        Samples.read(
            PodPatch.class,
            "status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}");
    List<Pod> waiting =
        pods.list().stream().filter(pod -> !Readiness.of(pod).isReady()).limit(atMost).toList();
    for (Pod pod : waiting) {
      try {
        pods.patchStatus(pod.metadata().name().orElseThrow(), Patches.merge(running));
      } catch (StatusException.NotFound scaledDown) {
        // Its controller no longer wants it.
      }
    }
    return waiting.size();
  }
}
