package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.operator.ConversionException;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.operator.Webhook;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Any bytes get a well-formed answer, and an object that converts comes back as it was. */
public final class ReviewFuzzer {
  private static final Versions<Sample> VERSIONS =
      Versions.hub(Sample.class).spoke(OldSample.class, (old, copy) -> copy, (now, copy) -> copy);
  private static final List<Webhook> WEBHOOKS =
      List.of(
          Webhook.converting(VERSIONS),
          Webhook.mutating(
              Sample.class,
              sample ->
                  K8sObjects.editMetadata(sample, metadata -> metadata.putLabels("a/b", "c"))),
          Webhook.validating(Sample.class, review -> review.reject("spec", review.user())));

  private ReviewFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    for (Webhook webhook : WEBHOOKS) {
      Object response =
          Trees.at(
              JsonValue.parse(new String(webhook.handle(input), StandardCharsets.UTF_8)).toPlain(),
              "response");
      assertThat(Trees.at(response, "uid")).isInstanceOf(String.class);
      assertThat(Trees.object(response).keySet()).containsAnyOf("allowed", "result");
      // These handlers never throw, so that would be the library's own fault.
      assertThat(
              Trees.at(response, "status", "message")
                  + " "
                  + Trees.at(response, "result", "message"))
          .doesNotContain("handler threw java.");
    }
    Sample sample;
    OldSample old;
    try {
      sample = K8sJson.read(input, Sample.class);
      old = VERSIONS.convert(sample, OldSample.class);
    } catch (K8sJsonException | ConversionException refused) {
      return;
    }
    if (!sample.metadata().annotations().containsKey(Versions.ANNOTATION)) {
      assertThat(VERSIONS.convert(old, Sample.class).spec()).isEqualTo(sample.spec());
    }
  }
}
