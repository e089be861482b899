package dev.kindsmith.tests.manual;

import dev.kindsmith.K8sDuration;
import dev.kindsmith.annotation.ExactlyOneOf;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpecPatch;
import java.time.Duration;
import java.util.Optional;

/** A mirror of some files. */
@K8sResource(group = "manual.example.com", version = "v1")
@K8sCrd
interface MirrorDef {
  Spec spec();

  @ExactlyOneOf({"git", "s3"})
  interface Spec extends Scheduled {
    Optional<String> git();

    Optional<String> s3();

    /** Laid over the pod that the operator would run. */
    Optional<PodTemplateSpecPatch> podTemplate();
  }

  interface Scheduled {
    Optional<K8sDuration> interval();

    default Duration intervalOrHourly() {
      return interval().map(K8sDuration::toDuration).orElse(Duration.ofHours(1));
    }
  }
}
