package dev.kindsmith.example.certificates.v1beta1;

import dev.kindsmith.Bytes;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.List;
import java.util.Optional;

/** What became of a request. */
@K8sOutput
@K8sPatch
interface CertificateSigningRequestStatusDef {

  /** Whether it was approved, was denied or failed. */
  List<CertificateSigningRequestConditionDef> conditions();

  /** The issued chain, as PEM. */
  Optional<Bytes> certificate();
}
