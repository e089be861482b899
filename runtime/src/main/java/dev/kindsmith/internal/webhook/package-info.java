/** Answers the admission and conversion reviews that a server sends to a webhook. */
@NullMarked
package dev.kindsmith.internal.webhook;

import org.jspecify.annotations.NullMarked;
