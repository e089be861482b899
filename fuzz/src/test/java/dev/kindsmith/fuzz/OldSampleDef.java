package dev.kindsmith.fuzz;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import java.util.List;
import java.util.Optional;

/** An earlier version of {@link SampleDef}, with few of its fields. */
@K8sResource(group = "example.com", version = "v1beta1", kind = "Sample")
public interface OldSampleDef {
  Optional<OldSpecDef> spec();

  @K8sOutput
  interface OldSpecDef {
    String name();

    Optional<String> count();

    List<String> args();

    List<OldSpecDef> parts();
  }
}
