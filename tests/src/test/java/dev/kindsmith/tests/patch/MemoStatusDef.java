package dev.kindsmith.tests.patch;

import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sOutput;
import java.util.Optional;

@K8sOutput
interface MemoStatusDef {
  @Default("\"Pending\"")
  Optional<String> phase();

  Optional<String> version();
}
