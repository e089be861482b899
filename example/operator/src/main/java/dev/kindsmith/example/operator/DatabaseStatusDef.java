package dev.kindsmith.example.operator;

import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.meta.v1.Condition;
import java.util.List;
import java.util.Optional;

/** How far the servers have got. */
@K8sPatch
interface DatabaseStatusDef {
  /** How many servers take connections. */
  Optional<Integer> readyServers();

  /** {@code Ready} is true when every server runs the present spec. */
  @ListKeys("type")
  List<Condition> conditions();
}
