package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** Points to an object with a class's settings. */
@K8sOutput
@K8sPatch
interface ResourceClassParametersReferenceDef {

  /** Its API group; absent for the core group. */
  Optional<String> apiGroup();

  /** Its kind. */
  String kind();

  /** Its name. */
  String name();

  /** Its namespace, unless it is cluster-scoped. */
  Optional<String> namespace();
}
