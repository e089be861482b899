/** The workload kinds of apps/v1beta1, which current servers no longer serve. */
@NullMarked
package dev.kindsmith.example.apps.v1beta1;

import org.jspecify.annotations.NullMarked;
