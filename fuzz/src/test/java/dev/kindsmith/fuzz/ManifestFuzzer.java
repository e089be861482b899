package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.ManifestException;
import dev.kindsmith.Manifests;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** A manifest is read or refused with its place, and what was read survives a trip through YAML. */
public final class ManifestFuzzer {
  private static final Manifests.Reader READER =
      Manifests.reader(KindRegistry.of(Sample.class)).lenient();

  private ManifestFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    // This never throws for any content.
    boolean isClean =
        READER.documents(new ByteArrayInputStream(input), "input").stream()
            .allMatch(document -> document.problems().isEmpty() && document.skipReason().isEmpty());
    List<K8sObject> objects;
    try {
      objects = READER.read(new ByteArrayInputStream(input), "input");
    } catch (ManifestException refused) {
      assertThat(refused.source()).isEqualTo("input");
      assertThat(isClean).isFalse();
      return;
    }
    assertThat(READER.parse(Manifests.toYaml(objects))).isEqualTo(objects);
  }
}
