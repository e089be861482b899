package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.List;
import java.util.Optional;

/** What a claim was granted. */
@K8sOutput
@K8sPatch
interface ResourceClaimStatusDef {

  /** The driver that allocated it. */
  Optional<String> driverName();

  /** Present while the resource is allocated. */
  Optional<AllocationResultDef> allocation();

  /** Who may use it now. */
  List<ResourceClaimConsumerReferenceDef> reservedFor();

  /** Whether the driver should give it up. */
  Optional<Boolean> deallocationRequested();
}
