/** The disruption budget of policy/v1beta1, which current servers no longer serve. */
@NullMarked
package dev.kindsmith.example.policy.v1beta1;

import org.jspecify.annotations.NullMarked;
