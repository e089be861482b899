package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.List;
import java.util.Map;

/** Picks the objects whose labels meet every term. With no terms it picks all of them. */
@K8sOutput(constructor = false)
@K8sPatch
@Atomic
interface LabelSelectorDef {
  /** Labels that must have exactly these values. */
  Map<String, String> matchLabels();

  /** Terms that test a label against a set of values, or for presence. */
  @Atomic
  List<LabelSelectorRequirementDef> matchExpressions();
}
