package dev.kindsmith.example.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.TestResult;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BudgetsTest {
  private final Map<String, Map<String, Object>> inputs = new ConcurrentHashMap<>();

  @AfterEach
  void forgetTheDeployment() {
    PulumiTest.cleanup();
  }

  @Test
  void theWebBudgetTakesTheTeamAndTheApiBudgetLearnsItsName() {
    TestResult result = PulumiTest.withMocks(this::answer).runTest(Budgets::stack).throwOnError();

    assertThat(inputs.get("web"))
        .containsEntry(
            "metadata", Map.of("namespace", "shop", "labels", Map.of("team", "checkout")));
    assertThat(inputs.get("api-note").get("metadata"))
        .isEqualTo(
            Map.of(
                "namespace",
                "shop",
                "name",
                "api",
                "annotations",
                Map.of("example.com/followed-by", "web-1a2b")));
    assertThat(PulumiTest.extractValue(result.output("disruptionsAllowed"))).isEqualTo(3);
  }

  private CompletableFuture<Mocks.ResourceResult> answer(Mocks.ResourceArgs resource) {
    inputs.put(resource.name, resource.inputs);
    Map<String, Object> state =
        resource.name.equals("web")
            ? Map.of(
                "metadata", Map.of("name", "web-1a2b"), "status", Map.of("disruptionsAllowed", 3))
            : Map.of("metadata", Map.of("labels", Map.of("team", "checkout")));
    return CompletableFuture.completedFuture(
        Mocks.ResourceResult.of(Optional.of(resource.name), state));
  }
}
