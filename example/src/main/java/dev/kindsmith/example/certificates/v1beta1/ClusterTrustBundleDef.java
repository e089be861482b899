package dev.kindsmith.example.certificates.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;

/** Root certificates that any workload may read. */
@K8sResource(group = "certificates.k8s.io", version = "v1beta1", namespaced = false)
@K8sOutput
@K8sPatch
interface ClusterTrustBundleDef {

  /** The certificates. */
  ClusterTrustBundleSpecDef spec();
}
