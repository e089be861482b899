package dev.kindsmith.tests.samples;

import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.meta.v1.Condition;
import java.util.List;
import java.util.Optional;

@K8sPatch
interface GizmoStatusDef {
  Optional<Long> observedGeneration();

  Optional<String> phase();

  @ListKeys("type")
  List<Condition> conditions();
}
