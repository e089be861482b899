/**
 * Judges CEL rules as a server does when a CRD is installed. Only this package uses CEL, and a
 * compilation with no rule never enters it.
 */
@NullMarked
package dev.kindsmith.processor.rules;

import org.jspecify.annotations.NullMarked;
