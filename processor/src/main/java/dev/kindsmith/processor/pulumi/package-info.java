/** What Pulumi classes are made from, their checks and their sources. */
@NullMarked
package dev.kindsmith.processor.pulumi;

import org.jspecify.annotations.NullMarked;
