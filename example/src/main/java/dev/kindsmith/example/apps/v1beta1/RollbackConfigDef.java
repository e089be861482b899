package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** Where to roll back to. */
@K8sOutput
@K8sPatch
interface RollbackConfigDef {

  /** The revision; zero means the previous one. */
  Optional<Long> revision();
}
