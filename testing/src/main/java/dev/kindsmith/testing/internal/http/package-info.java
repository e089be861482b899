/** HTTP and WebSockets on loopback. Nothing here knows Kubernetes. */
@NullMarked
package dev.kindsmith.testing.internal.http;

import org.jspecify.annotations.NullMarked;
