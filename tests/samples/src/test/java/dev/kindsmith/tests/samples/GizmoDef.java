package dev.kindsmith.tests.samples;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** A custom resource with every sort of list and map. */
@K8sResource(group = "cluster.example.com", version = "v1")
@K8sPatch
@K8sCrd
interface GizmoDef {
  Optional<GizmoSpecDef> spec();

  @ReadOnly
  Optional<GizmoStatusDef> status();
}
