/** The annotations that the Kindsmith processor reads. Start at {@link K8sOutput}. */
package dev.kindsmith.annotation;
