package dev.kindsmith.tests.release.fixture;

import dev.kindsmith.annotation.CrdVersion;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.PrinterColumn;
import java.util.Optional;

/** An earlier version, with no Patch class. */
@K8sResource(group = "example.com", version = "v1beta1", kind = "Gadget")
@K8sOutput(constructor = false)
@CrdVersion(deprecationWarning = "Use v1.")
@PrinterColumn(name = "Size", path = ".size")
interface OldGadgetDef {
  /**
   * How large it is.
   *
   * @deprecated v1 has a spec
   */
  @Deprecated
  Optional<Integer> size();
}
