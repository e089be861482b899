/** Judges by an object's status whether it has become what its spec asks for. */
@NullMarked
package dev.kindsmith.internal.readiness;

import org.jspecify.annotations.NullMarked;
