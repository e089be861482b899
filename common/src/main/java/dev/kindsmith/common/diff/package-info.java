/** What two lists, or two texts, have in common. */
@NullMarked
package dev.kindsmith.common.diff;

import org.jspecify.annotations.NullMarked;
