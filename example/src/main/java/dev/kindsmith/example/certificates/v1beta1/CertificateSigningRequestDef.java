package dev.kindsmith.example.certificates.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Asks a signer for a certificate. */
@K8sResource(group = "certificates.k8s.io", version = "v1beta1", namespaced = false)
@K8sOutput
@K8sPatch
interface CertificateSigningRequestDef {

  /** The request, and who made it. */
  Optional<CertificateSigningRequestSpecDef> spec();

  /** The decision, and the certificate. */
  @ReadOnly
  Optional<CertificateSigningRequestStatusDef> status();
}
