package dev.kindsmith.tests.crd;

import dev.kindsmith.Bytes;
import dev.kindsmith.MicroTime;
import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.AllowNull;
import dev.kindsmith.annotation.AtLeastOneOf;
import dev.kindsmith.annotation.AtMostOneOf;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.ExactlyOneOf;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Wire;
import dev.kindsmith.kubernetes.core.v1.PodSpecPatch;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpec;
import dev.kindsmith.kubernetes.core.v1.ServiceAccount;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A field of each sort for which a server's own formats are looser than the class. */
@K8sResource(group = "readable.example.com", version = "v1")
@K8sCrd
@AtMostOneOf({"count", "max-age"})
interface StrictDef {
  Optional<Integer> count();

  Optional<Long> big();

  Optional<Quantity> memory();

  Optional<Instant> at();

  Optional<MicroTime> micro();

  Optional<Bytes> blob();

  @Wire("max-age")
  Optional<Duration> maxAge();

  @Rule("self <= duration('1h')")
  Optional<Duration> brief();

  Optional<PodTemplateSpec> template();

  Optional<ServiceAccount> account();

  List<SourceDef> sources();

  Optional<SourcePatch> override();

  Optional<PodSpecPatch> pod();

  @K8sPatch
  @ExactlyOneOf({"git", "s3"})
  @AtLeastOneOf({"namespace", "tags"})
  interface SourceDef {
    String name();

    Optional<String> git();

    @AllowNull
    Optional<String> s3();

    Optional<String> namespace();

    List<String> tags();

    @Default("1")
    @Minimum(1)
    Optional<Integer> depth();
  }
}
