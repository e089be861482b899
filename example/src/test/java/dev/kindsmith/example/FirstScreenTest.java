package dev.kindsmith.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.Wire;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The sample that opens the README. */
class FirstScreenTest {
  @K8sOutput
  @K8sPatch
  interface ServerDef {
    String image();

    @Wire("max-clients")
    Optional<Integer> maxClients();
  }

  @Test
  void theThreeClassesReadCreateAndPatchByWireName() {
    Server server = K8sJson.read("{\"image\":\"db:1\",\"max-clients\":50}", Server.class);
    int clients = server.maxClients().orElse(10); // 50

    ServerArgs args = ServerArgs.builder().image("db:2").maxClients(null).build();
    String created = K8sJson.writeString(args); // {"image":"db:2"}

    ServerPatch patch = ServerPatch.builder().removeMaxClients().build();
    String changed = K8sJson.writeString(patch); // {"max-clients":null}

    assertThat(server.image()).isEqualTo("db:1");
    assertThat(clients).isEqualTo(50);
    assertThat(created).isEqualTo("{\"image\":\"db:2\"}");
    assertThat(changed).isEqualTo("{\"max-clients\":null}");
  }
}
