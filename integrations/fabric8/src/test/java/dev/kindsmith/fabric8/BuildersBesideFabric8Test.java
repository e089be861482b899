package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import org.junit.jupiter.api.Test;

/** The same five objects, written with our builders and with fabric8's. */
class BuildersBesideFabric8Test {
  @Test
  void bothWriteTheSameObjects() {
    KubernetesSerialization fabric8 = new KubernetesSerialization();

    assertThat(ShopInKindsmith.objects().stream().map(K8sJson::writeString).map(JsonValue::parse))
        .containsExactlyElementsOf(
            ShopInFabric8.objects().stream().map(fabric8::asJson).map(JsonValue::parse).toList());
  }
}
