package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.tests.support.SharedData;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BuilderLengthTest {
  private static final Path SOURCES =
      SharedData.PROJECT.resolve("integrations/fabric8/src/test/java/dev/kindsmith/fabric8");

  @Test
  void bothWriteTheSameObjects() {
    KubernetesSerialization fabric8 = new KubernetesSerialization();

    assertThat(ShopInKindsmith.objects().stream().map(K8sJson::writeString).map(JsonValue::parse))
        .containsExactlyElementsOf(
            ShopInFabric8.objects().stream().map(fabric8::asJson).map(JsonValue::parse).toList());
  }

  @Test
  void oursNestNoBuilderAndTakeAtMostFourFifthsOfTheCharacters() throws IOException {
    String ours = code("ShopInKindsmith.java");

    assertThat(ours.split("builder\\(\\)|build\\(\\)", -1)).hasSize(2 * 5 + 1);
    assertThat((double) ours.length() / code("ShopInFabric8.java").length())
        .isLessThanOrEqualTo(0.8);
  }

  /** The expression that makes the objects, without white space. */
  private static String code(String file) throws IOException {
    String source = Files.readString(SOURCES.resolve(file));
    return source.substring(source.indexOf("List.of(")).replaceAll("\\s", "");
  }
}
