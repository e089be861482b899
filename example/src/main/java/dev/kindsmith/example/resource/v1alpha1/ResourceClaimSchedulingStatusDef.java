package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListSet;
import java.util.List;
import java.util.Optional;

/** A driver's answer for one claim. */
@K8sOutput
@K8sPatch
interface ResourceClaimSchedulingStatusDef {

  /** The claim's name within the pod. */
  Optional<String> name();

  /** The nodes that cannot satisfy it. */
  @ListSet
  List<String> unsuitableNodes();
}
