package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.FieldPath;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.MissingFieldException;
import java.nio.charset.StandardCharsets;

/** A path is read back from its text, and a value that is set at it is found there. */
public final class PathFuzzer {
  private PathFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    FieldPath path;
    try {
      path = FieldPath.parse(text);
    } catch (IllegalArgumentException refused) {
      assertThat(refused).isNotInstanceOf(NumberFormatException.class);
      return;
    }
    assertThat(FieldPath.parse(path.toString())).isEqualTo(path);
    Sample changed;
    try {
      changed = K8sObjects.with(Sample.builder().build(), path, "1");
    } catch (K8sJsonException | MissingFieldException refused) {
      return;
    }
    // An item that is named by keys may just have been given other ones.
    if (!text.contains("=")) {
      assertThat(K8sObjects.get(changed, path)).contains(JsonValue.of("1"));
    }
  }
}
