package dev.kindsmith.tests.manual;

import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Wire;
import dev.kindsmith.meta.v1.Condition;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A queue that the operator runs. */
@K8sResource(group = "example.com", version = "v1")
@K8sPatch
interface QueueDef {
  Spec spec();

  @ReadOnly
  Optional<Status> status();

  interface Spec {
    /** The broker's image. */
    String image();

    Optional<Integer> replicas();

    @Wire("default")
    Optional<Boolean> isDefault();

    Map<String, Quantity> limits();
  }

  record Status(@ListKeys("type") List<Condition> conditions) {}
}
