package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.kubernetes.core.v1.NodeSelector;
import java.util.Optional;

/** A sort of resource that an administrator offers. */
@K8sResource(group = "resource.k8s.io", version = "v1alpha1", namespaced = false)
@K8sOutput
@K8sPatch
interface ResourceClassDef {

  /** The driver that allocates it. */
  String driverName();

  /** An object with settings for the driver. */
  Optional<ResourceClassParametersReferenceDef> parametersRef();

  /** The nodes that the scheduler should consider. */
  Optional<NodeSelector> suitableNodes();
}
