/**
 * An in-memory Kubernetes API server for unit tests. Start with {@link
 * dev.kindsmith.testing.FakeCluster}.
 */
@NullMarked
package dev.kindsmith.testing;

import org.jspecify.annotations.NullMarked;
