/**
 * What a server does to a write: decode, prune, default, manage fields, prepare and validate.
 * {@link dev.kindsmith.internal.server.WritePipeline} has the stages.
 */
@NullMarked
package dev.kindsmith.internal.server;

import org.jspecify.annotations.NullMarked;
