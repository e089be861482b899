package dev.kindsmith.example.operator;

import dev.kindsmith.K8sObjects;
import dev.kindsmith.kubernetes.core.v1.ContainerPortPatch;
import dev.kindsmith.operator.Review;
import dev.kindsmith.operator.Webhook;
import java.util.Optional;

/** The operator's webhooks. */
public final class DatabaseWebhooks {
  /** Labels each Database with its version, so that users can select by that. */
  public static final Webhook LABELLING =
      Webhook.mutating(
          Database.class,
          database ->
              database.toBuilder()
                  .editMetadata(
                      m ->
                          m.putLabels(
                              "app.kubernetes.io/version",
                              Integer.toString(database.spec().version())))
                  .build());

  /** Refuses a port for metrics that the pod template does not have. */
  public static final Webhook CHECKING =
      Webhook.validating(Database.class, DatabaseWebhooks::check);

  private DatabaseWebhooks() {}

  /** These two, and the conversion. */
  public static Webhook[] all() {
    return new Webhook[] {LABELLING, CHECKING, Webhook.converting(DatabaseVersions.ALL)};
  }

  private static void check(Review<Database> review) {
    Optional<String> wanted = review.object().spec().metricsPort();
    if (wanted.isPresent()
        && K8sObjects.findAll(review.object(), ContainerPortPatch.class).stream()
            .noneMatch(port -> wanted.get().equals(port.value().asMap().get("name")))) {
      review.reject("spec.metricsPort", "must be the name of a port in spec.podTemplate");
    }
  }
}
