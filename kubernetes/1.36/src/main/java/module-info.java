/** The built-in API of Kubernetes 1.36. */
module dev.kindsmith.kubernetes {
  requires transitive dev.kindsmith;

  exports dev.kindsmith.kubernetes;
  exports dev.kindsmith.kubernetes.admissionregistration.v1;
  exports dev.kindsmith.kubernetes.admissionregistration.v1alpha1;
  exports dev.kindsmith.kubernetes.admissionregistration.v1beta1;
  exports dev.kindsmith.kubernetes.apiextensions.v1;
  exports dev.kindsmith.kubernetes.apiregistration.v1;
  exports dev.kindsmith.kubernetes.apps.v1;
  exports dev.kindsmith.kubernetes.authentication.v1;
  exports dev.kindsmith.kubernetes.authorization.v1;
  exports dev.kindsmith.kubernetes.autoscaling.v1;
  exports dev.kindsmith.kubernetes.autoscaling.v2;
  exports dev.kindsmith.kubernetes.batch.v1;
  exports dev.kindsmith.kubernetes.certificates.v1;
  exports dev.kindsmith.kubernetes.certificates.v1alpha1;
  exports dev.kindsmith.kubernetes.certificates.v1beta1;
  exports dev.kindsmith.kubernetes.coordination.v1;
  exports dev.kindsmith.kubernetes.coordination.v1alpha2;
  exports dev.kindsmith.kubernetes.coordination.v1beta1;
  exports dev.kindsmith.kubernetes.core.v1;
  exports dev.kindsmith.kubernetes.discovery.v1;
  exports dev.kindsmith.kubernetes.events.v1;
  exports dev.kindsmith.kubernetes.flowcontrol.v1;
  exports dev.kindsmith.kubernetes.internal.v1alpha1;
  exports dev.kindsmith.kubernetes.meta.v1;
  exports dev.kindsmith.kubernetes.networking.v1;
  exports dev.kindsmith.kubernetes.networking.v1beta1;
  exports dev.kindsmith.kubernetes.node.v1;
  exports dev.kindsmith.kubernetes.policy.v1;
  exports dev.kindsmith.kubernetes.rbac.v1;
  exports dev.kindsmith.kubernetes.resource.v1;
  exports dev.kindsmith.kubernetes.resource.v1alpha3;
  exports dev.kindsmith.kubernetes.resource.v1beta1;
  exports dev.kindsmith.kubernetes.resource.v1beta2;
  exports dev.kindsmith.kubernetes.scheduling.v1;
  exports dev.kindsmith.kubernetes.scheduling.v1alpha2;
  exports dev.kindsmith.kubernetes.storage.v1;
  exports dev.kindsmith.kubernetes.storage.v1beta1;
  exports dev.kindsmith.kubernetes.storagemigration.v1beta1;
}
