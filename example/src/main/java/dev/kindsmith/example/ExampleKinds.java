package dev.kindsmith.example;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.example.apps.v1beta1.ControllerRevision;
import dev.kindsmith.example.apps.v1beta1.Deployment;
import dev.kindsmith.example.apps.v1beta1.StatefulSet;
import dev.kindsmith.example.certificates.v1beta1.CertificateSigningRequest;
import dev.kindsmith.example.certificates.v1beta1.ClusterTrustBundle;
import dev.kindsmith.example.policy.v1.PodDisruptionBudget;
import dev.kindsmith.example.resource.v1alpha1.PodScheduling;
import dev.kindsmith.example.resource.v1alpha1.ResourceClaim;
import dev.kindsmith.example.resource.v1alpha1.ResourceClaimTemplate;
import dev.kindsmith.example.resource.v1alpha1.ResourceClass;

/** The kinds that this example declares. */
public final class ExampleKinds {
  /** Every declared kind. */
  public static final KindRegistry ALL =
      KindRegistry.of(
          ControllerRevision.class,
          Deployment.class,
          StatefulSet.class,
          CertificateSigningRequest.class,
          ClusterTrustBundle.class,
          PodDisruptionBudget.class,
          dev.kindsmith.example.policy.v1beta1.PodDisruptionBudget.class,
          PodScheduling.class,
          ResourceClaim.class,
          ResourceClaimTemplate.class,
          ResourceClass.class);

  private ExampleKinds() {}
}
