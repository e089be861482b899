package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.List;

/** One test of one label. */
@K8sOutput(constructor = false)
@K8sPatch
interface LabelSelectorRequirementDef {
  /** The label's name. */
  String key();

  /** {@code In}, {@code NotIn}, {@code Exists} or {@code DoesNotExist}. */
  String operator();

  /** The set for {@code In} and {@code NotIn}; empty for the other two. */
  @Atomic
  List<String> values();
}
