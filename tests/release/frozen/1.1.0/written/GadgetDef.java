package dev.kindsmith.tests.release.fixture;

import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.List;
import java.util.Optional;

/** The stored version of a declared kind. */
@K8sResource(group = "example.com", version = "v1")
@K8sPatch
@SuppressWarnings("KindsmithConversion")
@K8sCrd(versions = OldGadgetDef.class)
interface GadgetDef {
  GadgetSpecDef spec();

  @ReadOnly
  Optional<PartDef> status();

  List<PartDef> spares();

  String maker();
}
