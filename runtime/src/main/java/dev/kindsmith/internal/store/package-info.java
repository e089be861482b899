/** How objects lie in memory, and the linked field table. Nothing here knows a codec. */
@NullMarked
package dev.kindsmith.internal.store;

import org.jspecify.annotations.NullMarked;
