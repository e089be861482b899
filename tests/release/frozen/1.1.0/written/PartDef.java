package dev.kindsmith.tests.release.fixture;

import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.MultipleOf;
import dev.kindsmith.annotation.Size;
import java.util.Optional;

/** A part of a gadget. */
@K8sPatch
interface PartDef {
  /** What it is called. */
  @Size(min = 1, max = 8)
  String name();

  @Default("2")
  @MultipleOf(2)
  Optional<Long> weight();
}
