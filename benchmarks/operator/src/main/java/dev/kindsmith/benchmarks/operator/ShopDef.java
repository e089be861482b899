package dev.kindsmith.benchmarks.operator;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

@K8sResource(group = "benchmarks.example.com", version = "v1")
@K8sCrd
interface ShopDef {
  Spec spec();

  @ReadOnly
  Optional<Status> status();

  record Spec(String image, int replicas, String currency) {}

  record Status(String url, long observedGeneration) {}
}
