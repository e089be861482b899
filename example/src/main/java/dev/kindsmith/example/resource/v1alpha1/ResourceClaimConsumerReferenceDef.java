package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** Points to a consumer in the claim's namespace. */
@K8sOutput
@K8sPatch
interface ResourceClaimConsumerReferenceDef {

  /** Its API group; absent for the core group. */
  Optional<String> apiGroup();

  /** Its plural, such as {@code pods}. */
  String resource();

  /** Its name. */
  String name();

  /** Its UID. */
  String uid();
}
