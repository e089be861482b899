package dev.kindsmith.tests.frameworks;

import dev.kindsmith.IntOrString;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.Minimum;
import java.util.Optional;

@K8sPatch
interface WorkerDef {
  @Minimum(1)
  int replicas();

  Optional<IntOrString> port();

  /** With no field, its public constructor has no parameter. */
  @K8sPatch
  interface IdleDef {}
}
