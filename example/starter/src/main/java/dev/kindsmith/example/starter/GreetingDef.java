package dev.kindsmith.example.starter;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.Rule;

@K8sResource(group = "example.com", version = "v1")
@K8sCrd
@K8sPatch
interface GreetingDef {
  GreetingSpecDef spec();

  @K8sPatch
  @Rule("size(self.text) * self.times <= 1000")
  interface GreetingSpecDef {
    String text();

    int times();
  }
}
