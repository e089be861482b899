package dev.kindsmith.josdk;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.meta.v1.Condition;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@K8sResource(group = "josdk.example.com", version = "v1")
@K8sCrd
@K8sPatch
@K8sPrimary(SiteDef.class)
interface SiteDef {
  SiteSpecDef spec();

  @ReadOnly
  Optional<SiteStatusDef> status();

  @K8sPatch
  interface SiteSpecDef {
    List<String> names();

    Optional<String> target();

    Optional<String> note();
  }

  @K8sPatch
  interface SiteStatusDef {
    Optional<Long> observedGeneration();

    Optional<String> saw();

    Map<String, String> stuck();

    @ListKeys("type")
    List<Condition> conditions();
  }
}
