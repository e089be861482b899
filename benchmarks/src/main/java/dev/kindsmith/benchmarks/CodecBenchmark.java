package dev.kindsmith.benchmarks;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Bytes to objects and back. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls prepare().
public class CodecBenchmark {
  @Param({
    "KINDSMITH",
    "KINDSMITH_SHARING",
    "KINDSMITH_MAPPER",
    "KINDSMITH_MAPPER_3",
    "FABRIC8",
    "OFFICIAL"
  })
  public Library library;

  @Param public Workload workload;

  private Codec codec;
  private byte[] json;
  private Object decoded;

  @Setup
  public void prepare() throws IOException {
    codec = library.codec();
    json = workload.json();
    decoded = codec.decode(workload, json);
    if (library.name().startsWith("KINDSMITH")
        && !K8sJson.read(codec.encode(decoded), JsonValue.class)
            .equals(K8sJson.read(json, JsonValue.class))) {
      throw new IllegalStateException("A speed counts only if nothing is lost.");
    }
  }

  @Benchmark
  public Object decode() throws IOException {
    return codec.decode(workload, json);
  }

  @Benchmark
  public byte[] encode() throws IOException {
    return codec.encode(decoded);
  }
}
