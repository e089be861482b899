package dev.kindsmith.benchmarks;

import dev.kindsmith.K8sJson;
import dev.kindsmith.kubernetes.core.v1.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import tools.jackson.databind.ObjectMapper;

/** A copy of a pod with one image changed, through each library's builders. */
@State(Scope.Benchmark)
public class EditBenchmark {
  /** Not final, so that the JIT cannot fold it. */
  public String image = "registry.example.com/shop/cart:2.0.0";

  private final byte[] json = K8sJson.write(new SampleCluster(1).pod(0));
  private final Pod ours = K8sJson.read(json, Pod.class);
  private final io.fabric8.kubernetes.api.model.Pod theirs =
      new ObjectMapper().readValue(json, io.fabric8.kubernetes.api.model.Pod.class);

  @Benchmark
  public Pod kindsmith() {
    return ours.toBuilder().editSpec(spec -> spec.editContainers(0, c -> c.image(image))).build();
  }

  @Benchmark
  public Object fabric8() {
    return new PodBuilder(theirs)
        .editSpec()
        .editContainer(0)
        .withImage(image)
        .endContainer()
        .endSpec()
        .build();
  }
}
