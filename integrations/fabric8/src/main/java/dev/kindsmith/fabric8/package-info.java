/** Generated kinds on a fabric8 client. Start with {@link dev.kindsmith.fabric8.Resources}. */
@NullMarked
package dev.kindsmith.fabric8;

import org.jspecify.annotations.NullMarked;
