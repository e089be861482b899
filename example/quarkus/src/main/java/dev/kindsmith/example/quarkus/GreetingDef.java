package dev.kindsmith.example.quarkus;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

@K8sResource(group = "quarkus.example.com", version = "v1")
@K8sCrd
interface GreetingDef {
  GreetingSpecDef spec();

  @ReadOnly
  Optional<GreetingStatusDef> status();

  @K8sOutput
  interface GreetingSpecDef {
    Optional<String> text();
  }

  @K8sOutput
  interface GreetingStatusDef {
    Optional<Integer> texts();
  }
}
