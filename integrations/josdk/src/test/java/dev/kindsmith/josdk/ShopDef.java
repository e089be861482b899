package dev.kindsmith.josdk;

import dev.kindsmith.annotation.FreeForm;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.tests.samples.GizmoStatus;
import java.util.Optional;

/** A kind whose server stores any spec, even one that the class cannot read. */
@K8sResource(group = "josdk.example.com", version = "v1")
@K8sPatch
@K8sCrd
interface ShopDef {
  @FreeForm
  ShopSpecDef spec();

  @ReadOnly
  Optional<GizmoStatus> status();
}
