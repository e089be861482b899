package dev.kindsmith.tests.patch;

import dev.kindsmith.annotation.K8sResource;
import java.util.Optional;

/** A kind whose status has no place for conditions. */
@K8sResource(group = "patch.example.com", version = "v1")
interface MemoDef {
  Optional<MemoStatusDef> status();
}
