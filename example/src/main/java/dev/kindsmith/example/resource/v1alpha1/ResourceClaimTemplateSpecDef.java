package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.meta.v1.ObjectMeta;
import java.util.Optional;

/** What each claim is made from. */
@K8sOutput
@K8sPatch
interface ResourceClaimTemplateSpecDef {

  /** Labels and annotations for the claim. */
  Optional<ObjectMeta> metadata();

  /** What the claim asks for. */
  ResourceClaimSpecDef spec();
}
