/** Who owns an object's fields: intents, extraction and drift. */
@NullMarked
package dev.kindsmith.internal.ownership;

import org.jspecify.annotations.NullMarked;
