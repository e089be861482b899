package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.ManagedFields;

/** Whatever the managed fields say, extraction gives a patch that reads back, or a refusal. */
public final class ManagedFieldsFuzzer {
  private ManagedFieldsFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    SamplePatch owned;
    try {
      Sample sample = K8sJson.read(input, Sample.class);
      owned = ManagedFields.extract(sample, "m", SamplePatch.class);
      ManagedFields.wouldChange(sample, "m", owned);
      ManagedFields.forceApply(sample, "other", owned);
    } catch (IllegalArgumentException refused) {
      // This one is a parser's own exception, not a refusal that explains itself.
      assertThat(refused).isNotInstanceOf(NumberFormatException.class);
      return;
    }
    assertThat(K8sJson.read(K8sJson.write(owned), SamplePatch.class)).isEqualTo(owned);
  }
}
