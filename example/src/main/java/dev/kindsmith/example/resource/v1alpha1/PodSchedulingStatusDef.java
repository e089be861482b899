package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import java.util.List;

/** What drivers think of the nodes. */
@K8sOutput
@K8sPatch
interface PodSchedulingStatusDef {

  /** One answer for each of the pod's claims. */
  @ListKeys("name")
  List<ResourceClaimSchedulingStatusDef> resourceClaims();
}
