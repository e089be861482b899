/** The Jackson 3 module. Start at {@link KindsmithModule}. */
@NullMarked
package dev.kindsmith.jackson3;

import org.jspecify.annotations.NullMarked;
