/** An operator that runs a Valkey primary and its replicas for each Database. */
@NullMarked
package dev.kindsmith.example.operator;

import org.jspecify.annotations.NullMarked;
