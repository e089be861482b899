/** Help with the wording of messages. */
@NullMarked
package dev.kindsmith.common.text;

import org.jspecify.annotations.NullMarked;
