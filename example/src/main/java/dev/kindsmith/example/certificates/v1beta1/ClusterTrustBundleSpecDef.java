package dev.kindsmith.example.certificates.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** A set of root certificates. */
@K8sOutput
@K8sPatch
interface ClusterTrustBundleSpecDef {

  /** The signer that they belong to, if any. */
  Optional<String> signerName();

  /** The certificates, as PEM. */
  String trustBundle();
}
