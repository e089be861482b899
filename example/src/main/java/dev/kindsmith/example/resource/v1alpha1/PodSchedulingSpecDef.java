package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListSet;
import java.util.List;
import java.util.Optional;

/** The nodes that the scheduler has in mind. */
@K8sOutput
@K8sPatch
interface PodSchedulingSpecDef {

  /** The node on which drivers should allocate now. */
  Optional<String> selectedNode();

  /** The nodes that drivers should judge. */
  @ListSet
  List<String> potentialNodes();
}
