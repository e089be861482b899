/** Requests and answers, as they are on the wire. */
@NullMarked
package dev.kindsmith.testing.internal.request;

import org.jspecify.annotations.NullMarked;
