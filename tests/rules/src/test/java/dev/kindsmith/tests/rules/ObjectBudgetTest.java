package dev.kindsmith.tests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The rules of one object share a budget, however little each of them costs. */
class ObjectBudgetTest {
  @Test
  void theLastRuleThatFitsIsTheServers() throws Exception {
    // A map's keys are estimated as empty, so these rules install whatever they cost to run.
    Compiled compiled =
        Javac.INSTANCE
            .compile(
                Sources.of(
                    "p.HeapDef",
                    """
                    @K8sResource(group = "budget.example.com", version = "v1", namespaced = false) @K8sCrd
                    interface HeapDef {
                      @Size(max = 99) @Items(size = @Size(max = 1), rules = @Rule("self.all(k, k.contains(k))"))
                      List<Map<String, Integer>> maps(); }
                    """))
            .assertClean();
    Cluster.get().install(Server.crdOf(compiled).toString());

    for (int count : List.of(12, 13)) {
      ObjectNode heap =
          Server.tree("{apiVersion: budget.example.com/v1, kind: Heap, metadata: {name: a}}");
      heap.set(
          "maps", Server.JSON.valueToTree(Collections.nCopies(count, Map.of("k".repeat(9000), 1))));
      Validation result =
          Validation.check(K8sJson.read(heap.toString(), compiled.loader().loadClass("p.Heap")));

      assertThat(result.violations())
          .map(Validation.Violation::path)
          .hasSize(count - 12)
          .isEqualTo(
              Server.tryToCreate("/apis/budget.example.com/v1/heaps", heap).stream()
                  .map(Server.Cause::field)
                  .toList());
    }
  }
}
