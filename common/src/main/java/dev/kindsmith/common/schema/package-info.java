/** What a type's fields are, and the text that stores this in generated classes. */
@NullMarked
package dev.kindsmith.common.schema;

import org.jspecify.annotations.NullMarked;
