/** Internal: what the SDK and fabric8 keep from their callers, or cannot do for generated kinds. */
@NullMarked
package dev.kindsmith.josdk.internal.sdk;

import org.jspecify.annotations.NullMarked;
