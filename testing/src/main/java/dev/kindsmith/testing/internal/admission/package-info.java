/** Internal: who may make a request, and the admission plugins and webhooks that judge a write. */
@NullMarked
package dev.kindsmith.testing.internal.admission;

import org.jspecify.annotations.NullMarked;
