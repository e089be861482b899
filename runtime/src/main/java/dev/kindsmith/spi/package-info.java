/**
 * What generated code calls. It stays compatible with every release's output; do not call it by
 * hand.
 */
@NullMarked
package dev.kindsmith.spi;

import org.jspecify.annotations.NullMarked;
