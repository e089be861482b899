package dev.kindsmith.benchmarks;

import io.fabric8.kubernetes.api.model.PodList;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.gatewayapi.v1.HTTPRouteList;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import io.kubernetes.client.openapi.JSON;
import io.kubernetes.client.openapi.models.V1Deployment;
import io.kubernetes.client.openapi.models.V1PodList;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.ObjectMapper;

/** The peers' models, each through its own JSON library. */
final class PeerCodecs {
  private PeerCodecs() {}

  private static Class<?> fabric8Type(Workload workload) {
    if (workload == Workload.DEPLOYMENT) {
      return Deployment.class;
    } else if (workload == Workload.HTTP_ROUTES) {
      return HTTPRouteList.class;
    }
    return workload == Workload.CUSTOM_RESOURCE ? PeerRoutes.ForFabric8.class : PodList.class;
  }

  /** fabric8's fastest way. */
  static final class Fabric8Mapper implements Codec {
    private final ObjectMapper mapper = new ObjectMapper();

    @Override
    public Object decode(Workload workload, byte[] json) {
      return mapper.readValue(json, fabric8Type(workload));
    }

    @Override
    public byte[] encode(Object value) {
      return mapper.writeValueAsBytes(value);
    }
  }

  /** What a KubernetesClient uses. */
  static final class Fabric8Client implements Codec {
    private final KubernetesSerialization serialization = new KubernetesSerialization();

    @Override
    public Object decode(Workload workload, byte[] json) {
      return serialization.unmarshal(new ByteArrayInputStream(json), fabric8Type(workload));
    }

    @Override
    public byte[] encode(Object value) {
      return serialization.asJson(value).getBytes(StandardCharsets.UTF_8);
    }
  }

  static final class Official implements Codec {
    @Override
    public Object decode(Workload workload, byte[] json) {
      Class<?> type = V1PodList.class;
      if (workload == Workload.DEPLOYMENT) {
        type = V1Deployment.class;
      } else if (workload == Workload.CUSTOM_RESOURCE) {
        type = PeerRoutes.ForOfficial.class;
      }
      return JSON.deserialize(new String(json, StandardCharsets.UTF_8), type);
    }

    @Override
    public byte[] encode(Object value) {
      return JSON.serialize(value).getBytes(StandardCharsets.UTF_8);
    }
  }
}
