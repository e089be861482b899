package dev.kindsmith.tests.samples;

import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import java.util.Optional;

/** A Gizmo as a program knows it that was written for an earlier, narrower schema. */
@K8sResource(group = "cluster.example.com", version = "v1", kind = "Gizmo")
@K8sPatch
interface OldGizmoDef {
  Optional<OldGizmoSpecDef> spec();
}
