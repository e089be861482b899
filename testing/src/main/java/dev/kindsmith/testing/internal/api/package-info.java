/** The Kubernetes API over the store: routes, verbs and errors. */
@NullMarked
package dev.kindsmith.testing.internal.api;

import org.jspecify.annotations.NullMarked;
