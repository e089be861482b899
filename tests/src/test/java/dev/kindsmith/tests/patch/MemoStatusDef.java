package dev.kindsmith.tests.patch;

import dev.kindsmith.annotation.K8sOutput;
import java.util.Optional;

@K8sOutput
interface MemoStatusDef {
  Optional<String> version();
}
