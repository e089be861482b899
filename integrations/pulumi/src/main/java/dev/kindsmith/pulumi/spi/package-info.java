/**
 * What generated Pulumi classes call. It stays compatible with every release's output; do not call
 * it by hand.
 */
@NullMarked
package dev.kindsmith.pulumi.spi;

import org.jspecify.annotations.NullMarked;
