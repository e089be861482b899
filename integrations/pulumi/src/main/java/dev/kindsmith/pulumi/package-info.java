/** What a Pulumi program calls beside the classes that {@code @K8sPulumi} generates. */
@NullMarked
package dev.kindsmith.pulumi;

import org.jspecify.annotations.NullMarked;
