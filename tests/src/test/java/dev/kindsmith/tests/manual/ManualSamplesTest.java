package dev.kindsmith.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.SharingReader;
import dev.kindsmith.meta.v1.ListMeta;
import dev.kindsmith.tests.support.SharedData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The samples in docs/declaring.md and docs/json.md. */
class ManualSamplesTest {
  private static final String ORDERS =
      "{\"apiVersion\":\"example.com/v1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"orders\"},"
          + "\"spec\":{\"image\":\"broker:3\",\"limits\":{\"memory\":\"1Gi\"}}}";

  private final byte[] json = ORDERS.getBytes(StandardCharsets.UTF_8);

  @Test
  void buildersAndConstructorsSetOnlyWhatIsGiven() {
    QueueArgs queue =
        QueueArgs.builder()
            .editMetadata(m -> m.name("orders"))
            .editSpec(s -> s.image("broker:3").putLimits("memory", "1Gi"))
            .build();
    QueueSpecArgs spec = new QueueSpecArgs("broker:3", 2, null, null);

    assertThat(K8sJson.writeString(queue)).isEqualTo(ORDERS);
    assertThat(spec.asMap()).isEqualTo(Map.of("image", "broker:3", "replicas", 2));
  }

  @Test
  void aPatchSaysWhatItDoesToEachField() {
    QueueSpecPatch patch = QueueSpecPatch.builder().image("broker:4").removeReplicas().build();
    boolean set = patch.image().isSet();
    boolean removed = patch.replicas().isRemoved();
    boolean leftAlone = patch.limits().isUnchanged();

    assertThat(List.of(set, removed, leftAlone)).containsOnly(true);
  }

  @Test
  void jsonIsWrittenBack() {
    Queue queue = K8sJson.read(json, Queue.class);
    byte[] written = K8sJson.write(queue);

    assertThat(written).isEqualTo(json);
  }

  @Test
  void aListIsReadItemByItem() throws IOException {
    InputStream stream =
        new ByteArrayInputStream(("{\"items\":[" + ORDERS + "]}").getBytes(StandardCharsets.UTF_8));
    List<String> names = new ArrayList<>();

    ListMeta rest = K8sJson.readEach(stream, Queue.class, queue -> names.add(nameOf(queue)));

    assertThat(names).containsExactly("orders");
    assertThat(rest.continue_()).isEmpty();
  }

  @Test
  void aReaderSharesEqualParts() {
    SharingReader reader = SharingReader.create();
    Queue first = reader.read(json, Queue.class);

    assertThat(reader.read(json, Queue.class).spec()).isSameAs(first.spec());
  }

  @Test
  void theManualShowsARealError() throws IOException {
    String manual = Files.readString(SharedData.PROJECT.resolve("docs/json.md"));

    assertThatThrownBy(() -> K8sJson.read("{\"spec\":{\"replicas\":4294967297}}", Queue.class))
        .satisfies(error -> assertThat(manual).contains(error.getMessage()));
  }

  private static String nameOf(Queue queue) {
    return queue.metadata().name().orElseThrow();
  }
}
