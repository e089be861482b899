/** What reading and writing JSON share: each class's plan, and names as bytes. */
@NullMarked
package dev.kindsmith.internal.json;

import org.jspecify.annotations.NullMarked;
