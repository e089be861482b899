package dev.kindsmith.example.starter;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.Rule;

@K8sResource(group = "example.com", version = "v1")
@K8sCrd
@K8sPatch
interface GreetingDef {
  Spec spec();

  @Rule("size(self.text) * self.times <= 1000")
  record Spec(String text, int times) {}
}
