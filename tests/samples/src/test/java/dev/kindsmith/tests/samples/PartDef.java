package dev.kindsmith.tests.samples;

import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

@K8sPatch
interface PartDef {
  String name();

  @Default("1")
  Optional<Integer> count();

  Optional<String> colour();
}
