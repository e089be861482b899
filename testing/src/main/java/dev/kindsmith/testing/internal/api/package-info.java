/** The Kubernetes API over the store: routes, verbs, watches and garbage collection. */
@NullMarked
package dev.kindsmith.testing.internal.api;

import org.jspecify.annotations.NullMarked;
