/** What a rule costs: at most, before it is installed; and in fact, while it runs. */
@NullMarked
package dev.kindsmith.cel.cost;

import org.jspecify.annotations.NullMarked;
