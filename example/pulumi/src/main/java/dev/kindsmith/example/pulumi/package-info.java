/** Pulumi resources for the example's kinds, and a program that uses them. */
@K8sPulumi(
    value = {
      PodDisruptionBudget.class,
      dev.kindsmith.example.policy.v1beta1.PodDisruptionBudget.class,
      ControllerRevision.class,
      Deployment.class,
      StatefulSet.class,
      CertificateSigningRequest.class,
      ClusterTrustBundle.class,
      PodScheduling.class,
      ResourceClaim.class,
      ResourceClaimTemplate.class,
      ResourceClass.class
    },
    aliases = {
      @Aliases(
          kind = ControllerRevision.class,
          apiVersions = {"apps/v1", "apps/v1beta2"}),
      @Aliases(
          kind = Deployment.class,
          apiVersions = {"apps/v1", "apps/v1beta2", "extensions/v1beta1"}),
      @Aliases(
          kind = StatefulSet.class,
          apiVersions = {"apps/v1", "apps/v1beta2"}),
      @Aliases(kind = CertificateSigningRequest.class, apiVersions = "certificates.k8s.io/v1"),
      @Aliases(kind = ClusterTrustBundle.class, apiVersions = "certificates.k8s.io/v1alpha1"),
      @Aliases(
          kind = ResourceClaim.class,
          apiVersions = {
            "resource.k8s.io/v1alpha2",
            "resource.k8s.io/v1alpha3",
            "resource.k8s.io/v1beta1",
            "resource.k8s.io/v1beta2"
          }),
      @Aliases(
          kind = ResourceClaimTemplate.class,
          apiVersions = {
            "resource.k8s.io/v1alpha2",
            "resource.k8s.io/v1alpha3",
            "resource.k8s.io/v1beta1",
            "resource.k8s.io/v1beta2"
          }),
      @Aliases(kind = ResourceClass.class, apiVersions = "resource.k8s.io/v1alpha2")
    },
    providerVersion = "4.24.0")
@NullMarked
package dev.kindsmith.example.pulumi;

import dev.kindsmith.annotation.K8sPulumi;
import dev.kindsmith.annotation.K8sPulumi.Aliases;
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
import org.jspecify.annotations.NullMarked;
