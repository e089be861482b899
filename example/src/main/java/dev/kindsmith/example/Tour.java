package dev.kindsmith.example;

import dev.kindsmith.K8sJson;
import dev.kindsmith.Patches;
import dev.kindsmith.example.policy.v1.PodDisruptionBudget;
import dev.kindsmith.example.policy.v1.PodDisruptionBudgetArgs;
import dev.kindsmith.example.policy.v1.PodDisruptionBudgetPatch;
import dev.kindsmith.example.policy.v1.PodDisruptionBudgetSpec;
import dev.kindsmith.example.policy.v1.PodDisruptionBudgetStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Objects;

/** Shows the three classes that one declaration gives. */
final class Tour {
  private Tour() {}

  static void run(PrintStream out) throws IOException {
    PodDisruptionBudget budget;
    try (InputStream json = Objects.requireNonNull(Tour.class.getResourceAsStream("budget.json"))) {
      budget = K8sJson.read(json, PodDisruptionBudget.class);
    }
    PodDisruptionBudgetSpec spec = budget.spec().orElseThrow();
    PodDisruptionBudgetStatus status = budget.status().orElseThrow();
    out.println("Read a " + budget.kind());
    out.println("  name:               " + budget.metadata().name().orElseThrow());
    out.println("  minAvailable:       " + spec.minAvailable().orElseThrow());
    out.println("  selector:           " + spec.selector().orElseThrow().matchLabels());
    out.println("  currentHealthy:     " + status.currentHealthy());
    out.println("  disruptionsAllowed: " + status.disruptionsAllowed());

    PodDisruptionBudgetArgs args =
        PodDisruptionBudgetArgs.builder()
            .editMetadata(m -> m.name("checkout"))
            .editSpec(
                s -> s.minAvailable("50%").editSelector(l -> l.putMatchLabels("app", "checkout")))
            .build();
    out.println("Args hold only what was set:");
    out.println(K8sJson.writeString(args));

    PodDisruptionBudgetPatch patch =
        PodDisruptionBudgetPatch.builder()
            .editSpec(s -> s.maxUnavailable(1).removeMinAvailable())
            .build();
    out.println("A Patch sets one field and removes another:");
    out.println(K8sJson.writeString(patch));

    PodDisruptionBudgetPatch override =
        PodDisruptionBudgetPatch.builder()
            .editMetadata(m -> m.addAllFinalizers("example.com/drain"))
            .editSpec(s -> s.maxUnavailable("25%"))
            .build();
    out.println("Laid over the Args, an override displaces the field that excludes its own:");
    out.println(K8sJson.writeString(Patches.overlay(args, override)));
  }
}
