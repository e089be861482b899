package dev.kindsmith.example.quarkus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.testing.FakeCluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged application, in its own process, with only the roles that javac wrote. */
class QuarkusApplicationTest {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Pattern LISTENING =
      Pattern.compile("Listening on: (http://127\\.0\\.0\\.1:\\d+)");

  @Test
  void itReconcilesAndAnswersTheProbes(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    try (FakeCluster cluster = FakeCluster.start(KindRegistry.of(Greeting.class), Kinds.ALL);
        KubernetesClient client =
            new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(cluster.kubeconfig().toFile()))
                .build()) {
      Resources<Greeting> greetings = Resources.of(client, Greeting.class);
      Resources<ConfigMap> maps = Resources.of(client, ConfigMap.class);
      greetings.create(
          GreetingArgs.builder()
              .editMetadata(m -> m.name("hello"))
              .editSpec(s -> s.text("Hi!"))
              .build());
      Process application = start(cluster.kubeconfigAs("greetings"), log);
      try {
        String url = awaitUrl(application, log);

        assertThat(maps.awaitReady("hello", PATIENCE).data()).containsEntry("text", "Hi!");
        greetings.edit("hello", live -> live.toBuilder().editSpec(s -> s.text(null)).build());
        greetings.awaitReady(
            "hello",
            live -> live.status().flatMap(GreetingStatus::texts).equals(Optional.of(0)),
            PATIENCE);

        assertThat(maps.get("hello")).isEmpty();
        assertThat(greetings.get("hello").orElseThrow().metadata().finalizers()).isEmpty();
        for (String probe : List.of("/healthz", "/readyz")) {
          HttpURLConnection answer =
              (HttpURLConnection) URI.create(url + probe).toURL().openConnection(Proxy.NO_PROXY);
          assertThat(answer.getResponseCode()).as(probe).isEqualTo(200);
        }
        assertThat(cluster.writes())
            .noneMatch(write -> write.code() == 403)
            .anyMatch(write -> write.toString().contains("Lease"));
      } finally {
        application.destroyForcibly().waitFor();
        System.out.println(Files.readString(log));
      }
    }
  }

  private static Process start(Path kubeconfig, Path log) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dkubernetes.auth.tryServiceAccount=false",
            "-Dquarkus.http.host=127.0.0.1",
            "-Dquarkus.http.port=0",
            "-jar",
            "target/quarkus-app/quarkus-run.jar");
    command.environment().clear();
    command.environment().put("KUBECONFIG", kubeconfig.toString());
    return command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  private static String awaitUrl(Process application, Path log) throws Exception {
    while (true) {
      Matcher listening = LISTENING.matcher(Files.readString(log));
      if (listening.find()) {
        return listening.group(1);
      }
      assertThat(application.waitFor(100, TimeUnit.MILLISECONDS)).as("that it ended").isFalse();
    }
  }
}
