package dev.kindsmith.example.certificates.v1beta1;

import dev.kindsmith.Time;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** One decision on a request. */
@K8sOutput
@K8sPatch
interface CertificateSigningRequestConditionDef {

  /** {@code Approved}, {@code Denied} or {@code Failed}. */
  String type();

  /** {@code True}, {@code False} or {@code Unknown}. */
  Optional<String> status();

  /** Why, for programs. */
  Optional<String> reason();

  /** Why, for people. */
  Optional<String> message();

  /** When the decision was last written. */
  Optional<Time> lastUpdateTime();

  /** When the status last changed. */
  Optional<Time> lastTransitionTime();
}
