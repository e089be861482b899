package dev.kindsmith.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sList;
import dev.kindsmith.SharingReader;
import dev.kindsmith.benchmarks.imported.traffic.v1.Route;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.core.v1.Pod;
import java.io.IOException;
import tools.jackson.databind.json.JsonMapper;

/** The ways to read Kindsmith's classes. */
final class KindsmithCodecs {
  private KindsmithCodecs() {}

  private static Class<?> typeOf(Workload workload) {
    if (workload == Workload.DEPLOYMENT) {
      return Deployment.class;
    }
    if (workload == Workload.HTTP_ROUTES) {
      return ImportedRoutes.kinds().find("gateway.networking.k8s.io/v1", "HTTPRoute").orElseThrow();
    }
    return workload == Workload.CUSTOM_RESOURCE ? Route.class : Pod.class;
  }

  private static boolean isList(Workload workload) {
    return workload != Workload.DEPLOYMENT && workload != Workload.CUSTOM_RESOURCE;
  }

  static class Plain implements Codec {
    @Override
    public Object decode(Workload workload, byte[] json) {
      Class<?> type = typeOf(workload);
      return isList(workload) ? K8sJson.readList(json, type) : K8sJson.read(json, type);
    }

    @Override
    public final byte[] encode(Object value) {
      return K8sJson.write(value);
    }
  }

  /** Each read starts with an empty pool, which then counts among the memory that it holds. */
  static final class Sharing extends Plain {
    private SharingReader reader = SharingReader.create();

    @Override
    public Object decode(Workload workload, byte[] json) {
      Class<?> type = typeOf(workload);
      if (!isList(workload)) {
        return reader.read(json, type);
      }
      reader = SharingReader.create();
      return reader.readList(json, type);
    }
  }

  static final class Mapper implements Codec {
    private final ObjectMapper mapper = new ObjectMapper();

    @Override
    public Object decode(Workload workload, byte[] json) throws IOException {
      Class<?> type = typeOf(workload);
      return isList(workload)
          ? mapper.readValue(
              json, mapper.getTypeFactory().constructParametricType(K8sList.class, type))
          : mapper.readValue(json, type);
    }

    @Override
    public byte[] encode(Object value) throws IOException {
      return mapper.writeValueAsBytes(value);
    }
  }

  static final class Mapper3 implements Codec {
    private final JsonMapper mapper = new JsonMapper();

    @Override
    public Object decode(Workload workload, byte[] json) {
      Class<?> type = typeOf(workload);
      return isList(workload)
          ? mapper.readValue(
              json, mapper.getTypeFactory().constructParametricType(K8sList.class, type))
          : mapper.readValue(json, type);
    }

    @Override
    public byte[] encode(Object value) {
      return mapper.writeValueAsBytes(value);
    }
  }
}
