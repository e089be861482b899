/** Signing requests and trust bundles of certificates.k8s.io/v1beta1. */
@NullMarked
package dev.kindsmith.example.certificates.v1beta1;

import org.jspecify.annotations.NullMarked;
