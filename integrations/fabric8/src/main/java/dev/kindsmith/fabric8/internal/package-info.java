/** Internal: helpers of the fabric8 adapter that need none of its other classes. */
@NullMarked
package dev.kindsmith.fabric8.internal;

import org.jspecify.annotations.NullMarked;
