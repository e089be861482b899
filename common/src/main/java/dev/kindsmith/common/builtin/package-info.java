/**
 * What is known of Kubernetes' built-in kinds, and is in no schema: how a server treats each kind,
 * its fields' defaults and checks, their form in Go, and when they were deprecated. Each table is
 * read on first use.
 */
@NullMarked
package dev.kindsmith.common.builtin;

import org.jspecify.annotations.NullMarked;
