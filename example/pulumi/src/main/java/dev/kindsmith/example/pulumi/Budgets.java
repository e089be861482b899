package dev.kindsmith.example.pulumi;

import com.pulumi.Context;
import com.pulumi.Pulumi;
import com.pulumi.core.Output;
import dev.kindsmith.meta.v1.ObjectMetaArgs;

/** Gives the web pods a disruption budget that follows the one of the API pods. */
public final class Budgets {
  private Budgets() {}

  /** Pulumi's engine calls this. */
  public static void main(String[] args) {
    Pulumi.run(Budgets::stack);
  }

  static void stack(Context context) {
    var api = PodDisruptionBudgetResource.get("api", "shop/api", null);
    Output<String> team = api.metadata().applyValue(meta -> meta.labels().get("team"));

    var web =
        new PodDisruptionBudgetResource(
            "web",
            PodDisruptionBudgetInitArgs.builder()
                .editMetadata(meta -> meta.namespace("shop").putLabels("team", team))
                .spec(
                    PodDisruptionBudgetSpecInput.builder()
                        .minAvailable("50%")
                        .editSelector(selector -> selector.putMatchLabels("app", "web"))
                        .build())
                .build());
    Output<String> name = web.metadata().applyValue(meta -> meta.name().orElseThrow());

    new PodDisruptionBudgetPatchResource(
        "api-note",
        PodDisruptionBudgetPatchInitArgs.builder()
            .metadata(ObjectMetaArgs.builder().namespace("shop").name("api").build())
            .editMetadata(meta -> meta.putAnnotations("example.com/followed-by", name))
            .build());

    context.export(
        "disruptionsAllowed",
        web.status().applyValue(status -> status.map(s -> s.disruptionsAllowed()).orElse(0)));
  }
}
