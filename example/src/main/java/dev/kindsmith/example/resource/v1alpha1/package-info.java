/** The first design of dynamic resource allocation, resource.k8s.io/v1alpha1. */
@NullMarked
package dev.kindsmith.example.resource.v1alpha1;

import org.jspecify.annotations.NullMarked;
