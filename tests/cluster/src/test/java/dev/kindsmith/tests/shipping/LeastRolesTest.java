package dev.kindsmith.tests.shipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.example.operator.Database;
import dev.kindsmith.example.operator.DatabaseWebhooks;
import dev.kindsmith.example.operator.PodMonitor;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.testing.FakeCluster;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On the fake, the example's generated roles are enough, and it can spare none of their rules. */
class LeastRolesTest {
  private static void run(String roles, Path folder) throws IOException {
    Path file = folder.resolve(ExampleRun.FOLDER + "rbac.yaml");
    Files.createDirectories(file.getParent());
    Files.writeString(file, roles);
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (FakeCluster cluster =
            FakeCluster.start(Kinds.ALL, KindRegistry.of(Database.class, PodMonitor.class));
        URLClassLoader withTheseRoles =
            new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      cluster.admitWith(DatabaseWebhooks.LABELLING, DatabaseWebhooks.CHECKING);
      thread.setContextClassLoader(withTheseRoles);
      Config account = Config.fromKubeconfig(cluster.kubeconfigAs("databases").toFile());
      thread.setContextClassLoader(usual);
      try (ExampleRun life =
          new ExampleRun(Config.fromKubeconfig(cluster.kubeconfig().toFile()), account)) {
        life.run();
      }
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  static List<String> rules() throws IOException {
    return Pattern.compile("- apiGroups:\n(?:  .*\n)+")
        .matcher(ExampleRun.file("rbac.yaml"))
        .results()
        .map(rule -> rule.group())
        .toList();
  }

  @Test
  void theRolesAreEnough(@TempDir Path folder) throws IOException {
    assertThat(rules()).hasSize(12);
    run(ExampleRun.file("rbac.yaml"), folder);
  }

  @ParameterizedTest
  @MethodSource("rules")
  void withoutAnyOneRuleTheOperatorIsRefused(String rule, @TempDir Path folder) throws IOException {
    String fewer = ExampleRun.file("rbac.yaml").replace(rule, "");

    assertThatThrownBy(() -> run(fewer, folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageMatching("(?s)The operator cannot start.|.*Expecting empty but was: \\[http.*");
  }
}
