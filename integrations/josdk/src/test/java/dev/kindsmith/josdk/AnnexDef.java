package dev.kindsmith.josdk;

import dev.kindsmith.annotation.Immutable;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Rule;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A custom kind for a Site to own. */
@K8sResource(group = "josdk.example.com", version = "v1", plural = "annexen")
@K8sCrd
interface AnnexDef {
  AnnexSpecDef spec();

  @K8sOutput
  interface AnnexSpecDef {
    Map<String, String> rooms();

    @ListKeys("name")
    List<DoorDef> doors();

    Optional<String> note();

    @Immutable
    Optional<String> ground();

    @Maximum(3)
    @Rule(value = "self >= oldSelf", message = "a floor cannot be pulled down")
    Optional<Integer> floors();
  }

  @K8sOutput
  interface DoorDef {
    String name();
  }
}
