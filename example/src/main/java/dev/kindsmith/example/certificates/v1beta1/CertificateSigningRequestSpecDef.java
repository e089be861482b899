package dev.kindsmith.example.certificates.v1beta1;

import dev.kindsmith.Bytes;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A request for a certificate. The server fills in who made it. */
@K8sOutput
@K8sPatch
interface CertificateSigningRequestSpecDef {

  /** The PKCS#10 request, as PEM. */
  Bytes request();

  /** Who should sign. */
  Optional<String> signerName();

  /** What the key may be used for. */
  List<String> usages();

  /** The requester's name. */
  Optional<String> username();

  /** The requester's UID. */
  Optional<String> uid();

  /** The requester's groups. */
  List<String> groups();

  /** What else authentication knew of the requester. */
  Map<String, List<String>> extra();
}
