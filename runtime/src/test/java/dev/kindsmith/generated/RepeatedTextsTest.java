package dev.kindsmith.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * A large document's texts and parts are remembered as it is read and written, which must change
 * none.
 */
class RepeatedTextsTest {
  /** Texts of every length around those that are remembered whole, and near misses of each. */
  private static List<String> texts() {
    List<String> texts = new ArrayList<>(List.of("\"", "a\nb", "é", "Ł", "\uD83D\uDE00"));
    for (int length = 0; length <= 48; length++) {
      texts.add("a".repeat(length));
      for (int place = 0; place < length; place += 3) {
        texts.add("a".repeat(place) + "b" + "a".repeat(length - place - 1));
      }
    }
    return texts;
  }

  @Test
  void theyComeBackAsTheyWereAndAreSpeltAsJacksonSpellsThem() throws IOException {
    List<String> texts = texts();
    Random random = new Random(1);
    WidgetSpec.Builder builder = WidgetSpec.builder();
    for (int i = 0; i < 5000; i++) {
      Part part = Part.builder().name(texts.get(random.nextInt(texts.size()))).size(i).build();
      for (int copies = random.nextInt(3); copies >= 0; copies--) {
        builder.putPartsByName(i + "-" + copies, part);
      }
    }
    WidgetSpec spec = builder.build();
    byte[] expected = new ObjectMapper().writeValueAsBytes(spec);
    ByteArrayOutputStream streamed = new ByteArrayOutputStream();

    K8sJson.write(spec, streamed);

    assertThat(K8sJson.write(spec)).isEqualTo(expected);
    assertThat(streamed.toByteArray()).isEqualTo(expected);
    assertThat(K8sJson.read(expected, WidgetSpec.class)).isEqualTo(spec);
  }

  @Test
  void aRepeatedPartIsReadOnceAndANearMissIsNot() throws IOException {
    WidgetSpec.Builder builder = WidgetSpec.builder();
    for (int i = 0; i < 3000; i++) {
      Part part = Part.builder().name("a").size(i / 3).build();
      builder.addTemplates(
          Widget.builder()
              .status(part)
              .spec(WidgetSpec.builder().parts(Collections.nCopies(i % 2, part)).build())
              .build());
    }
    WidgetSpec spec = builder.build();
    byte[] json = new ObjectMapper().writeValueAsBytes(spec);

    WidgetSpec read = K8sJson.read(json, WidgetSpec.class);

    assertThat(read).isEqualTo(spec);
    assertThat(read.templates().get(1).status().orElseThrow())
        .isSameAs(read.templates().get(0).status().orElseThrow());
    assertThat(K8sJson.write(read)).isEqualTo(json);
  }
}
