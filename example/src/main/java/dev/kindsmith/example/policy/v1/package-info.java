/** The disruption budget of policy/v1. */
@NullMarked
package dev.kindsmith.example.policy.v1;

import org.jspecify.annotations.NullMarked;
