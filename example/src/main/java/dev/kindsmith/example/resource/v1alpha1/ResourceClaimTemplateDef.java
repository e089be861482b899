package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;

/** Gives each pod that names it a claim of its own. */
@K8sResource(group = "resource.k8s.io", version = "v1alpha1")
@K8sOutput
@K8sPatch
interface ResourceClaimTemplateDef {

  /** What each claim is made from. */
  ResourceClaimTemplateSpecDef spec();
}
